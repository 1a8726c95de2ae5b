# invpriors: inverse problems with learned priors. `snakemake --list-target-rules` lists the targets.

from snakemake.utils import min_version

min_version("9.27")


# What the studies share.
include: "workflow/rules/common.smk"
include: "workflow/rules/templates.smk"
include: "workflow/rules/language.smk"
# One line for each study, in the order of each source's rows in claims.csv.
include: "workflow/rules/scattering/study.smk"
include: "workflow/rules/metasurface/study.smk"
include: "workflow/rules/generative/study.smk"
include: "workflow/rules/mixtures/study.smk"
include: "workflow/rules/triplets/study.smk"
include: "workflow/rules/reservoir.smk"
include: "workflow/rules/fresnel.smk"
include: "workflow/rules/discs.smk"
include: "workflow/rules/imaging.smk"
include: "workflow/rules/mars/study.smk"
include: "workflow/rules/shipping.smk"
# The figures that the studies declared, the verdicts on them, and the report.
include: "workflow/rules/claims.smk"
include: "workflow/rules/report.smk"


report: "workflow/report/workflow.rst"


rule all:
    """Every study that needs no download, the table of verdicts, and the report."""
    default_target: True
    input:
        [getattr(rules, study).input for study in STUDIES],
        rules.collect_claims.output,
        rules.build_report.output,


rule measured:
    """The figures and verdicts on downloaded data."""
    input:
        figures_and_verdicts("measured"),
