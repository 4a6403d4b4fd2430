import math

missed = []


def percentile(values, share):
    return sorted(values)[math.ceil(share * len(values)) - 1]


def figure(name, value, unit, at_most=None, at_least=None):
    verdict = ""
    if at_most is not None or at_least is not None:
        met = value <= at_most if at_least is None else value >= at_least
        target = f"at most {at_most:g}" if at_least is None else f"at least {at_least:g}"
        verdict = f"{'ok' if met else 'MISSED'} ({target})"
        if not met:
            missed.append(name)
    print(f"  {name:<62}{value:>10.2f} {unit:<4}{verdict}", flush=True)


def latency(name, milliseconds, at_most=None):
    figure(f"{name}, median", percentile(milliseconds, 0.5), "ms")
    figure(f"{name}, 95th percentile", percentile(milliseconds, 0.95), "ms", at_most)
