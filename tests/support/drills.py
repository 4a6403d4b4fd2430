from hairi._engine.work import finish
from hairi._practice.rounds import advance


def link(drill, seed, **settings):
    return {"drill": drill, "seed": str(seed)} | {k: str(v) for k, v in settings.items()}


def play_round(fields, choose, cards=()):
    """The steps of a whole round, asked for one move at a time as the page does."""
    steps, moves = [], []
    question = finish(advance(fields, moves, 0, cards)).question
    while question:
        moves.append(choose(question))
        progress = finish(advance(fields, moves, len(steps), cards))
        steps += progress.steps
        question = progress.question
    return steps


def first_question(fields, cards=()):
    return finish(advance(fields, [], 0, cards)).question


def verdict_on(fields, *moves, cards=()):
    return finish(advance(fields, moves, 0, cards)).steps[-1].verdict
