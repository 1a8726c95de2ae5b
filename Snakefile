# invpriors: inverse problems with learned priors. `snakemake --list-target-rules` lists the targets.

from snakemake.utils import min_version

min_version("9.27")


include: "workflow/rules/common.smk"
include: "workflow/rules/scattering_recipes.smk"
include: "workflow/rules/scattering_training.smk"
include: "workflow/rules/scattering.smk"
include: "workflow/rules/language.smk"
include: "workflow/rules/concealment.smk"
include: "workflow/rules/refinement.smk"
include: "workflow/rules/metasurface_recipes.smk"
include: "workflow/rules/metasurface_training.smk"
include: "workflow/rules/metasurface.smk"
include: "workflow/rules/generative_recipes.smk"
include: "workflow/rules/generative.smk"
include: "workflow/rules/mixtures_recipes.smk"
include: "workflow/rules/mixtures.smk"
include: "workflow/rules/triplets_recipes.smk"
include: "workflow/rules/triplets.smk"
include: "workflow/rules/reservoir.smk"
include: "workflow/rules/fresnel.smk"
include: "workflow/rules/figures.smk"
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
