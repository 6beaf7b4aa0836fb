"""Which presenter each route has. A page's module loads when it is first opened."""

from importlib import import_module
from typing import Any

from cardnight.pages.presenter import Context, Presenter
from cardnight.scene import routes

# The presenter of `Home` is `HomePage`, in `pages/home.py`.
MODULES: dict[type[routes.Route], str] = {
    routes.Home: "home",
    routes.GameMenu: "home",
    routes.Welcome: "welcome",
    routes.SetUp: "setup",
    routes.HouseRules: "house_rules",
    routes.SaveRules: "house_rules",
    routes.Rules: "rules",
    routes.TableSettings: "table_settings",
    routes.Invite: "table_settings",
    routes.Friends: "friends",
    routes.People: "people",
    routes.Evenings: "standings",
    routes.Standings: "standings",
    routes.League: "league",
    routes.Train: "train",
    routes.Lessons: "lessons",
    routes.Puzzles: "puzzles",
    routes.DailyResults: "daily",
    routes.DailyExpert: "daily",
    routes.Progress: "progress",
    routes.MatchSummary: "match_summary",
    routes.Replay: "replay",
    routes.MatchReview: "review",
    routes.RoundReview: "review",
    routes.Answer: "answer",
    routes.AnswerLines: "answer",
    routes.AdvisedLines: "lines",
    routes.Analyse: "analyse",
    routes.Analysis: "analysis",
    routes.AnalysisLines: "analysis",
    routes.Settings: "settings",
    routes.Profiles: "profiles",
    routes.OtherScreen: "other_screen",
}


def presenter_for(route: routes.Route, context: Context) -> Presenter[Any]:
    module = import_module(f"cardnight.pages.{MODULES[type(route)]}")
    presenter: Presenter[Any] = getattr(module, f"{type(route).__name__}Page")(route, context)
    return presenter
