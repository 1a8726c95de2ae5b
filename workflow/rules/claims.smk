# The verdicts: a table for each target, and one of all that need no download.

REFERENCE = str(RELATIVE_ROOT / "results/reference" / SETTINGS["preset"])
if SETTINGS["triplets"]["file"]:
    STUDIES = ["triplets"]  # a user's triplets take the place of the simulations
for claim in CLAIMS:
    if claim["figure"] not in FIGURES:
        sys.exit(f"error: the claim {claim['id']} names {claim['figure']}, which is no figure.")


use rule cpu_job as judge_claims with:
    """Each claim of one target beside what this run measured."""
    input:
        lambda w: cited_numbers(w.target),
        claims=CONFIG / "claims.yaml",
        schema=CLAIMS_SCHEMA,
    output:
        "<results>/{target,[a-z_]+}/claims.csv",
    pathvars:
        job="judge_claims/{target}",
    params:
        **call("judge_claims.py", "preset", lambda w: {"figures": figures_of(w.target)}),


use rule cpu_job as collect_claims with:
    """The table of all verdicts."""
    input:
        tables=[verdicts(study) for study in STUDIES],
    output:
        report("<results>/claims.csv", caption="../report/claims.rst", category="Claims"),
    pathvars:
        job="collect_claims",
    params:
        **call("collect_claims.py"),


use rule untimed_job as verify with:
    """Fails if a claim's value is further from the reference's than another seed would put it."""
    input:
        claims=rules.collect_claims.output,
    pathvars:
        job="verify",
    localrule: True
    params:
        **call("verify_claims.py", "preset", options=f"--reference {shlex.quote(REFERENCE)}"),
