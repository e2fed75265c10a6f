"""Makes one job request of the flags, the settings, the scheduler's defaults and the site."""

import os
from collections.abc import Sequence
from dataclasses import fields, replace

from tfsherpa.base.errors import Refusal
from tfsherpa.base.structure import structure
from tfsherpa.base.units import Memory, Walltime
from tfsherpa.catalog.recipes import Needs
from tfsherpa.catalog.sites import JobDefaults, JobName, Word
from tfsherpa.cluster.dialect import Dialect, JobRequest
from tfsherpa.cluster.sweeps import Sweep
from tfsherpa.cluster.wishes import AT_ONCE, Wish, strongest
from tfsherpa.situation.flags import Options

_ONE_HOUR = Walltime(3600)
_BUILD = (Wish("cpus", 8), Wish("walltime", Walltime(4 * 3600)))
_TOPICS = [
    item.name for item in fields(JobRequest) if item.name not in ("after", "wishes", "unset")
]
VERIFY_JOB = "tfsherpa-verify"

Side = Sequence[Wish]


class _Ours(Wish):
    """A wish in our own terms, which the request holds as one of its fields."""


def _sides(dialect: Dialect, source: Options | JobDefaults, names: Sequence[str]) -> list[Side]:
    """Returns the wishes of some flags, or of a site. The scheduler's own words are stronger."""
    flags = source.scheduler_flag if "scheduler_flag" in names else ()
    values = {name: getattr(source, name, None) for name in _TOPICS if name in names}
    ours = [_Ours(name, value) for name, value in values.items() if value is not None]
    return [dialect.read_flags(flags), ours]


def _users(dialect: Dialect, options: Options, *, typed: bool) -> list[Side]:
    names = (*_TOPICS, "scheduler_flag")
    return _sides(dialect, options, [n for n in names if (n in options.from_settings) != typed])


def _sites(dialect: Dialect, defaults: JobDefaults) -> list[Side]:
    return _sides(dialect, defaults, (*_TOPICS, "scheduler_flag"))


def _request(dialect: Dialect, sides: Sequence[Side], name: str) -> JobRequest:
    kept = strongest(*sides, [_Ours("name", name), _Ours("walltime", _ONE_HOUR)])
    values = {w.topic: w.value for w in kept if w.topic in _TOPICS and w.value is not None}
    limit = next((wish.value for wish in kept if wish.topic == AT_ONCE), None)
    if limit and "array" in values and not values["array"].at_once:
        values["array"] = Sweep.parse(f"{values['array']}%{limit}")
    if not values.get("gpus"):
        kept = [wish for wish in kept if wish.topic != "gpu_type"]
        values.pop("gpu_type", None)
    if dialect.rules.needs_account and not any(wish.topic == "account" for wish in kept):
        payer = "a group" if dialect.rules.account_is_group else "an account"
        fix = "Name yours with --account, or set TFSHERPA_ACCOUNT."
        raise Refusal(f"This cluster charges each job to {payer}.", fix)
    topics = [wish.topic for wish in kept]
    if "gpu_type" in topics and topics.index("gpu_type") > topics.index("gpus"):
        # A type from a stronger side has to be put into the words for the GPUs.
        kept = [replace(wish, words=()) if wish.topic == "gpus" else wish for wish in kept]
    overruled = (wish.variable for side in sides for wish in side if wish not in kept)
    values["name"] = structure(JobName, values.get("name", name), "--name")
    return JobRequest(
        **{"walltime": _ONE_HOUR, **values},
        wishes=tuple(wish for wish in kept if not isinstance(wish, _Ours)),
        unset=tuple(dict.fromkeys(filter(None, overruled))),
    )


def job_request(
    options: Options,
    dialect: Dialect,
    *,
    name: str,
    gpus: int,
    interactive: bool = False,
    script: Side = (),
    last: Side = (),
) -> JobRequest:
    """Returns what a user's job asks for. `name`, `gpus` and `last` are defaults."""
    sides = [
        *_users(dialect, options, typed=True),
        script,
        *_users(dialect, options, typed=False),
        dialect.defaults(os.environ, interactive=interactive),
    ]
    asked = {wish.topic: wish.value for wish in strongest(*sides)}
    gpus = max(gpus, "gpu_type" in asked)
    site = _sites(dialect, dialect.rules)
    if asked.get("gpus", gpus):
        site = [*_sites(dialect, dialect.rules.gpu), *site]
    return _request(dialect, [*sides, *site, [_Ours("gpus", gpus)], last], name)


def compile_request(options: Options, dialect: Dialect, needs: Needs) -> JobRequest:
    """Returns what a build's jobs ask for: no GPU, since waiting for one only delays them."""
    rules, (flags, typed) = dialect.rules, _users(dialect, options, typed=True)
    sides = [
        flags,
        [*typed, _Ours("gpus", 0)],
        *_users(dialect, options, typed=False),
        *_sites(dialect, rules.build),
        [_Ours("walltime", rules.walltime)] * bool(rules.walltime),
        [_Ours(wish.topic, wish.value) for wish in _BUILD],
    ]
    cpus = next((w.value for w in strongest(*sides) if w.topic == "cpus"), None) or 1
    sides.append([_Ours("memory", Memory(needs.memory_for(cpus)))])
    sides += [dialect.defaults(os.environ, interactive=False), *_sites(dialect, rules)]
    return _request(dialect, sides, "tfsherpa-build")


def verify_request(
    options: Options, dialect: Dialect, needs: Needs, gpu_queues: Sequence[str]
) -> JobRequest:
    """Returns what the GPU check asks for. A queue with GPUs beats the build's --queue."""
    rules, queue = dialect.rules, options.queue
    if gpu_queues and queue not in gpu_queues:
        queue = Word(gpu_queues[0])
    own = Options(
        account=options.account,
        queue=rules.gpu.queue or queue,
        qos=rules.gpu.qos or options.qos,
        gpu_type=options.gpu_type,
        scheduler_flag=options.scheduler_flag,
        memory=Memory(min(needs.memory, Memory.parse("8gb"))),
        walltime=Walltime(min(options.walltime or _ONE_HOUR, 20 * 60)),
    )
    return replace(job_request(own, dialect, name=VERIFY_JOB, gpus=1), name=VERIFY_JOB)
