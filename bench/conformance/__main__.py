"""Bot battles over all scenarios and editions. Fails if one breaks a check, or an amendment is never exercised."""

import argparse
import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor

import tachiai
from bench.conformance.battles import CHECKS, Verdict, numbered, tried
from bench.conformance.stagings import staged_tests
from tachiai.games.mecha.content.amendments import CLAUSES


def options() -> argparse.Namespace:
    parser = argparse.ArgumentParser("python -m bench.conformance", description=__doc__)
    parser.add_argument("--battles", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=0, help="of the first battle")
    parser.add_argument("--scenario", action="append", choices=tachiai.scenarios("mecha"), help="by default, all")
    parser.add_argument("--every-check", action="store_true", help="for each battle, not one check in turn")
    parser.add_argument("--workers", type=int)
    return parser.parse_args()


def fought(chosen: argparse.Namespace) -> list[Verdict]:
    scenarios = chosen.scenario or tachiai.scenarios("mecha")
    trials = [numbered(chosen.seed + index, scenarios, chosen.every_check) for index in range(chosen.battles)]
    verdicts = []
    with ProcessPoolExecutor(chosen.workers) as pool:
        for verdict in pool.map(tried, trials):
            verdicts.append(verdict)
            if verdict.failure:
                print(f"FAILED: {verdict.trial}\n{verdict.failure}", flush=True)
            if len(verdicts) % 50 == 0:
                print(f"{len(verdicts)} of {len(trials)}", file=sys.stderr, flush=True)
    return verdicts


def main() -> int:
    verdicts = fought(options())
    passed = [verdict for verdict in verdicts if not verdict.failure]
    checks = Counter(check for verdict in passed for check in verdict.trial.checks)
    cited = Counter(rule for verdict in passed for rule in verdict.rules)
    print(f"{len(passed)} of {len(verdicts)} battles pass\n\nBattles by check")
    print(*(f"{checks[check]:6}  {check}" for check in CHECKS), sep="\n")
    print("\nBattles by the rules that their events cite")
    print(*(f"{count:6}  {rule}" for rule, count in cited.most_common()), sep="\n", flush=True)
    absent = [clause for clause in CLAUSES if clause not in cited]
    staged = staged_tests(absent)
    print(f"\n{len(absent)} of {len(CLAUSES)} amendments never came up, and {len(staged)} of those are staged")
    print(*(f"{clause:14}{staged.get(clause, 'NO STAGED TEST')}" for clause in absent), sep="\n")
    return int(len(passed) < len(verdicts) or len(staged) < len(absent))


if __name__ == "__main__":
    sys.exit(main())
