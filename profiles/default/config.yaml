cores: all
rerun-incomplete: true
max-checksum-file-size: 100MB
scheduler: greedy
