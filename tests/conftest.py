from hypothesis import HealthCheck, settings

settings.register_profile(
    "repeatable",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("repeatable")


def pytest_xdist_setupnodes():
    """Compile once, before the workers and each of their servers would all start to."""
    from solitaire import solver

    solver.warm_up()
