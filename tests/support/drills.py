from hairi._engine.work import finish
from hairi._practice.rounds import advance


def link(drill, seed, **settings):
    return {"drill": drill, "seed": str(seed)} | {k: str(v) for k, v in settings.items()}


def progress_of(fields, moves=(), cards=()):
    return finish(advance(fields, moves, (), cards))


def play_round(fields, choose, cards=()):
    """The steps of a whole round, asked for one move at a time as the page does."""
    steps, moves = [], []
    question = first_question(fields, cards)
    while question:
        moves.append(choose(question))
        progress = finish(advance(fields, moves, [step.mark for step in steps], cards))
        steps += progress.steps
        question = progress.question
    return steps


def first_question(fields, cards=()):
    return progress_of(fields, cards=cards).question


def verdict_on(fields, *moves, cards=()):
    return progress_of(fields, moves, cards).steps[-1].verdict
