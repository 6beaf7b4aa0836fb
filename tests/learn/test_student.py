from cardnight import draw
from cardnight.games.draw import DRAW
from cardnight.words.language import set_language
from tests.tables import play_round, players, setup_for


def test_somebody_who_has_only_played_from_the_command_line_is_the_student(open_page, store):
    table = store.start(setup_for(draw.Rules(), players("you", "normal"), seed=3, rounds=1))
    play_round(table)
    table.close()
    assert open_page("lessons").visit.student.name == "Ann"


def test_a_newcomer_keeps_their_lessons_in_another_language(open_page, store):
    newcomer = open_page("lessons").visit.student.player
    store.finish_lesson(newcomer, DRAW, "hand")
    set_language("zh_TW")
    assert open_page("lessons").visit.student.name == newcomer.name
