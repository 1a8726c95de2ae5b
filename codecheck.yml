---
# For a CODECHECK (codecheck.org.uk). `make` writes every file of the manifest, and
# `.venv/bin/snakemake verify` compares the claims with results/reference/default/.
version: https://codecheck.org.uk/spec/config/1.0/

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
    - name: The invpriors authors
