# JSON Schema of one entry of config/claims.yaml. A `description` is the error where it is broken.
$defs:
  - &text {type: string, minLength: 1}
  - &file {type: string, pattern: '\.nc$'}
  - &term {type: object, required: [variable], properties: {variable: *text}}
  - &one {type: array, items: *term, minItems: 1, maxItems: 1}
  - &two {type: array, items: *term, minItems: 2, maxItems: 2}
  - &changes {type: array, items: {type: object}, minItems: 1, maxItems: 2}
  - &labels {type: array, minItems: 2}
  - &criterion
    type: object
    minProperties: 1
    additionalProperties: false
    properties: {above: {type: number}, below: {type: number}}

type: object
required: [id, source, claim, metric, measure, criterion, figure]
additionalProperties: false
properties:
  id: {type: string, pattern: '^[\w.-]+$'}
  source:
    type: string
    pattern: '^(invpriors|[^,]+, .+)$'
    description: must be invpriors, or the authors, a comma and the place in their work
  headline: {type: boolean}
  claim: *text
  published: {type: [string, number]}
  metric:
    type: object
    required: [file]
    additionalProperties: false
    properties:
      file: {<<: *file, type: [string, array], items: *file, minItems: 1}
      cases: *text
      repeats: *text
      every: {type: object, additionalProperties: *labels}
      mean: *one
      median: *one
      ratio: *two
      correlation: *two
      auc: *two
    allOf:
      - oneOf: [required: [mean], required: [median], required: [ratio], required: [correlation], required: [auc]]
        description: needs exactly one of mean, median, ratio, correlation and auc
  measure: *text
  criterion: *criterion
  paper_criterion: *criterion
  control:
    type: object
    required: [is, with]
    additionalProperties: false
    properties: {is: *text, with: *changes}
  choice:
    type: object
    required: [of, along]
    additionalProperties: false
    properties: {of: *text, along: *text, labels: *labels, file: *file, with: *changes}
  hardware: {type: boolean}
  basis: *text
  figure: *text
