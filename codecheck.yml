%YAML 1.1
---
# For a CODECHECK (codecheck.org.uk). `make` writes every file of the manifest, and
# `.venv/bin/snakemake verify` compares the claims with results/reference/default/.
version: https://codecheck.org.uk/spec/config/2.0/

manifest:
  - file: results/default/claims.csv
    comment: Each claim, its measured value and its verdict
  - file: results/default/report.html
    comment: The claims, every figure, run times, settings and versions
  - file: results/default/figures/fig1.png
    comment: Zhang et al., Fig. 1
  - file: results/default/figures/fig2.png
    comment: Zhang et al., Fig. 2
  - file: results/default/figures/fig3.png
    comment: Zhang et al., Fig. 3
  - file: results/default/figures/fig4.png
    comment: Zhang et al., Fig. 4, simulated
  - file: results/default/figures/fig5.png
    comment: Zhang et al., Fig. 5, simulated
  - file: results/default/figures/fig6.png
    comment: Zhang et al., Fig. 6, simulated
  - file: results/default/figures/sensing.png
    comment: Borsoi, slide 23
  - file: results/default/figures/abundances.png
    comment: Borsoi, slides 42 and 43

paper:
  title: "invpriors: inverse problems with learned priors, checked claim by claim"
  authors:
    # The specification asks for an ORCID of each author. This group has none, so whoever submits
    # the check adds their name and ORCID. The codechecker adds the remaining fields.
    - name: The invpriors authors
  reference: "invpriors, a software release with no article of its own; see CITATION.cff"

source: >
  The workflow checks Zhang et al., Nature Communications 2024 (https://doi.org/10.1038/s41467-024-48115-5),
  and Borsoi's slides for the Séminaire S3. The manifest's files need only packages from PyPI and the
  text encoder from huggingface.co.
