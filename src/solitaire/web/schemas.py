"""What the routers share: JSON answers, and their OpenAPI schemas, derived from typed dicts."""

from functools import cache, reduce
from operator import or_
from types import UnionType
from typing import Any, Union, get_args, get_origin, get_type_hints, is_typeddict

from django.http import JsonResponse
from pydantic import BaseModel, create_model

from solitaire.play.errors import Refusal
from solitaire.play.view import View


class Conflict(Refusal):
    game: View | None


def answer(data: object, status: int = 200) -> JsonResponse:
    """Answers skip pydantic, which would cost a move more than its rules do."""
    return JsonResponse(data, status=status, json_dumps_params={"separators": (",", ":")})


@cache
def schema(shape: Any) -> type[BaseModel]:
    """Pydantic reads the standard library's typed dicts itself only from Python 3.12."""
    fields: dict[str, Any] = {
        name: (_with_models(kind), ... if name in shape.__required_keys__ else None)
        for name, kind in get_type_hints(shape).items()
    }
    return create_model(shape.__name__, **fields)


def _with_models(kind: Any) -> Any:
    origin = get_origin(kind)
    if origin in (Union, UnionType):
        return reduce(or_, map(_with_models, get_args(kind)))
    if origin in (list, dict):
        return origin[tuple(map(_with_models, get_args(kind)))]
    return schema(kind) if is_typeddict(kind) else kind


def takes(shape: Any, *examples: object, required: bool = True) -> dict[str, Any]:
    """`openapi_extra` for a route that reads its own body, as a device's route does."""
    body = schema(shape).model_json_schema()
    content = {"schema": _inlined(body, body.pop("$defs", {})) | {"examples": list(examples)}}
    return {"requestBody": {"content": {"application/json": content}, "required": required}}


def _inlined(node: Any, definitions: dict[str, Any]) -> Any:
    if isinstance(node, list):
        return [_inlined(item, definitions) for item in node]
    if not isinstance(node, dict):
        return node
    if "$ref" in node:
        return _inlined(definitions[node["$ref"].rpartition("/")[2]], definitions)
    return {key: _inlined(value, definitions) for key, value in node.items() if key != "default"}


REFUSALS: dict[int, Any] = dict.fromkeys((400, 403, 404, 413, 422, 429, 503), schema(Refusal))
REFUSALS[409] = schema(Conflict)
