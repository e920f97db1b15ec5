from django.apps import AppConfig


class ScoresConfig(AppConfig):
    name = "solitaire.web.scores"

    def ready(self) -> None:
        from solitaire.web.games import signals
        from solitaire.web.scores import recording

        signals.game_ended.connect(recording.record)
        signals.games_adopted.connect(recording.recount)
