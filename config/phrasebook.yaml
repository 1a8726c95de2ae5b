# The grammar of the sentences from which the interpreter learns each word's role (docs/language.md).
# It is model-written training data, and no look-up table: users' words go through the text encoder.
# Entries are separated by " | ".

# Every word of an entry has its list's role, except words in [brackets], which are filler.
roles:
  digit: >-
    digit | digit | digit | number | number | numeral | numeral | digits | numbers | numerals | cipher | glyph |
    character | integer | handwriting | writing | scribble | num | [handwritten] figure | mnist [object] |
    numeric [object] | numerical [symbol] | digit [object] | digit like [object] | number [part] | numeric [part] |
    handwritten [part] | written [object] | handwritten [object] | handwritten [thing] | mnist [sample] | numeric [figure] |
    <digit.rare> | <digit.rare> | <digit.rare> | <digit.rare> | <digit.rare> | <digit.rare> | <digit.rare> | <digit.rare>
  shape: >-
    shape | shape | shape | shape | shapes | geometric [object] | geometric [figure] | geometrical [form] | geometry |
    form | primitive | blob | geometric [part] | geometric [thing] | shape [object] | geometric [element] | polygon |
    geometric [body] | geometric shape | geometric primitive | geometrical shape |
    <shape.rare> | <shape.rare> | <shape.rare> | <shape.rare> | <shape.rare>
  circle: >-
    circle | circle | circle | circles | disc | disk | discs | dot | ball | cylinder | sphere | coin | cycle | puck | roundel |
    round [object] | round [thing] | round [one] | circular [object] | circular [one] | round [blob] | circular [patch] |
    round [spot] | circular [blob] | cylindrical [rod] | orb |
    <circle.rare> | <circle.rare> | <circle.rare> | <circle.rare> | <circle.rare> | <circle.rare>
  square: >-
    square | square | square | squares | box | block | cube | tile | rectangle | quadrilateral | quad | boxes | brick |
    square [object] | square [one] | boxy [thing] | square [patch] | square [block] | rectangular [object] | square [blob] |
    four sided [figure] | four sided [one] | 4 sided [object] | four cornered [thing] | four sided [polygon] |
    <square.rare> | <square.rare> | <square.rare> | <square.rare> | <square.rare> | <square.rare>
  triangle: >-
    triangle | triangle | triangle | triangles | wedge | pyramid | trigon | delta | arrowhead | prism | tri | cone |
    triangular [object] | triangular [one] | triangular [patch] | pointy [thing] | pointed [one] | triangular [blob] |
    three sided [figure] | three sided [one] | 3 sided [object] | three cornered [thing] | three sided [polygon] |
    <triangle.rare> | <triangle.rare> | <triangle.rare> | <triangle.rare> | <triangle.rare> | <triangle.rare>
  circle.adjective: >-
    round | round | circular | circular | rounded | disc shaped | spherical | cylindrical | circle shaped | disk like |
    <circle.adjective.rare> | <circle.adjective.rare>
  square.adjective: >-
    square | square | boxy | rectangular | squarish | blocky | square shaped | box shaped | four sided | four cornered | quadratic | cubic |
    <square.adjective.rare> | <square.adjective.rare> | <square.adjective.rare>
  triangle.adjective: >-
    triangular | triangular | pointy | pointed | wedge shaped | triangle shaped | three sided | three cornered | 3 sided |
    <triangle.adjective.rare> | <triangle.adjective.rare>
  number: >-
    0 | 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 | zero | one | two | three | four | five | six | seven | eight | nine |
    one | two | zero | nought
  number.plural: zeros | ones | twos | threes | fours | fives | sixes | sevens | eights | nines
  value: 2 | 3 | 4 | 5 | 2.5 | 2.5 | 2.5 | two | three | four | five
  contrast: 1 | 2 | 3 | 4 | 2.5 | 2.5 | 2.5 | one | two | three | four
  size: small | small | little | tiny | miniature | big | big | large | large | huge | giant | tall | wide | narrow | broad | medium sized | sizeable
  something: >-
    object | object | something | something | scatterer | target | body | item | thing | inclusion |
    <something.rare> | <something.rare>
  # True of every scene, so that it rules nothing out.
  something.generic: >-
    [piece wise] smooth | [piece wise] smooth | [piecewise] smooth | [piecewise] smooth | smooth | [piece wise] homogeneous |
    [piecewise] homogeneous | homogeneous | uniform | [piecewise] uniform | piecewise [constant] | [piece] wise [constant]
  low: >-
    low | low | weak | weak | faint | faint | dim | pale | light | thin | sparse | feeble | soft | subtle | slight | mild | dull |
    faded | weakest | faintest | lowest | minimal | airy | wispy | tenuous | muted | weakly [scattering] | barely visible |
    washed out | lightweight | flimsy | delicate | ghostly | gentle | diffuse | porous | hazy | translucent | rarefied |
    barely there | hardly visible | barely noticeable | lo | dilute | fluffy | subdued | transparent | faintly | weakly |
    <low.rare> | <low.rare> | <low.rare> | <low.rare> | <low.rare> | <low.rare> | <low.rare> | <low.rare>
  low.level: >-
    low | low | low | weak | lowest | minimum | minimal | little | bottom | poor | small | faint | min | slight | weakest | least | lower | lo |
    <low.level.rare> | <low.level.rare> | <low.level.rare> | <low.level.rare>
  middle: >-
    medium | medium | middle | moderate | moderate | average | intermediate | middling | mid | midrange | mid range | mid level |
    moderately dense | moderately strong | medium dense | in between | halfway | so so | normal | mediocre | midway | semi dense |
    med | middle of the road | moderately [scattering] | median | medium strong | averagely dense | moderately bright |
    <middle.rare> | <middle.rare> | <middle.rare> | <middle.rare> | <middle.rare> | <middle.rare> | <middle.rare>
  middle.level: >-
    medium | medium | middle | middle | mid | moderate | moderate | average | intermediate | middling | midrange | mid range |
    mid level | median | central | centre | normal | med | in between | halfway |
    <middle.level.rare> | <middle.level.rare> | <middle.level.rare> | <middle.level.rare> | <middle.level.rare>
  high: >-
    high | high | strong | strong | dense | dense | bright | bold | intense | heavy | solid | vivid | thick | powerful | hard |
    strongest | densest | highest | maximal | compact | prominent | stark | strongly [scattering] | opaque | pronounced | potent |
    brilliant | striking | sharp | concentrated | hefty | robust | hi | glaring | punchy | brightest | contrasty | strongly | rich |
    <high.rare> | <high.rare> | <high.rare> | <high.rare> | <high.rare> | <high.rare> | <high.rare> | <high.rare>
  high.level: >-
    high | high | high | strong | highest | maximum | maximal | top | full | max | great | large | peak | elevated | upper | strongest | hi | lots of |
    <high.level.rare> | <high.level.rare> | <high.level.rare> | <high.level.rare>
  conceal: >-
    conceal | conceal | hide | hide | hide | remove | remove | erase | delete | drop | omit | suppress | mask | redact | censor | obscure |
    blank | cut | exclude | eliminate | discard | strip | wipe | scrub | clear | ditch | lose | kill | cloak | veil | withhold | skip |
    ignore | purge | expunge | banish | dump | toss | scrap | cancel | disable | bin | nix | zap | excise | obliterate | cover | axe |
    get rid [of] | take out | leave out | blank out | cover up | mask out | black out | wipe out | rub out | cut out | filter out |
    take away | throw away | throw out | blot out | edit out | strip out | block out | do away [with] | switch off | turn off |
    leave off | white out | scratch | strike | subtract | nuke | camouflage | shield | screen out | paint over | dispose [of] | chuck |
    anonymise | anonymize | de identify | deidentify | scramble | keep secret |
    <conceal.rare> | <conceal.rare> | <conceal.rare> | <conceal.rare> | <conceal.rare> | <conceal.rare> | <conceal.rare> | <conceal.rare>
  conceal.gerund: hiding | concealing | removing | erasing | deleting | dropping | masking | omitting | suppressing | leaving out | getting rid [of]
  conceal.state: >-
    hidden | hidden | concealed | removed | erased | deleted | gone | invisible | masked | redacted | censored | omitted | dropped |
    suppressed | secret | private | confidential | out | off | out of sight | left out | taken out | blanked | obscured | excluded |
    unseen | out of view | wiped | covered up | undetectable | discarded | blanked out | stripped | anonymised | anonymized |
    <conceal.state.rare> | <conceal.state.rare> | <conceal.state.rare> | <conceal.state.rare> | <conceal.state.rare> | <conceal.state.rare> | <conceal.state.rare> | <conceal.state.rare>
  conceal.intransitive: >-
    disappear | vanish | go away | go | fade away | drop out |
    <conceal.intransitive.rare> | <conceal.intransitive.rare>
  conceal.particle: out | away | off | out | up | out of sight | over
  keep: >-
    keep | keep | keep | show | show | retain | preserve | display | leave | reveal | spare | include | render | draw | save | output |
    reconstruct | maintain | see | want | need | transmit | send | plot | give [me] | show [me] | hold on [to] | hang on [to] | image |
    present | publish | let [me] see | care [about] | return | depict | expose | print | pass | allow | view | share |
    <keep.rare> | <keep.rare> | <keep.rare> | <keep.rare> | <keep.rare> | <keep.rare> | <keep.rare> | <keep.rare>
  keep.state: >-
    visible | kept | shown | left | untouched | unchanged | intact | displayed | retained | preserved | seen | as is | as [it] is |
    in view | unaltered | remaining | in place | showing | [the] same | included
  keep.intransitive: stay | remain | appear | survive | show | show up | stays | remains | matters | appears | survives
  change: >-
    change | change | change | turn | turn | convert | transform | switch | swap | replace | alter | morph | set | set | rewrite | redraw |
    modify | reshape | recast | exchange | substitute | trade | update | edit | adjust | disguise | relabel | remake | mutate | correct |
    swap out | overwrite | rework | remodel | tweak | shift | flip | revise | reset | tune | rescale | reassign | map | bend | pass off |
    <change.rare> | <change.rare> | <change.rare> | <change.rare> | <change.rare> | <change.rare> | <change.rare> | <change.rare>
  change.level: >-
    set | set | change | adjust | raise | lower | boost | increase | decrease | reduce | bring | drop | bump | turn | dial | crank | push |
    take | put | fade | weaken | strengthen | tone | lift | cut | knock | pump | dim | scale | switch | move | ramp | brighten | force |
    <change.level.rare> | <change.level.rare> | <change.level.rare> | <change.level.rare> | <change.level.rare> | <change.level.rare> | <change.level.rare> | <change.level.rare>
  change.plain: make | make | make | render | draw | have | turn | let | set | paint | redraw | show | call
  change.state: >-
    changed | turned | converted | replaced | swapped | switched | transformed | set | redrawn | rewritten | made | altered | shown |
    drawn | rendered | raised | lowered | reduced | disguised | displayed
  into: into | into | to | to | to | as | with | for | by | → | to [be] | to [look like] | so [it] becomes | so [it] reads | so [that it] is | to read
  into.become: >-
    becomes | become | turns into | turn into | changes to | goes to | gets | look like | appear as | read as | → | = | ends up as |
    should be | must be | needs to be | has to be | ought to be | should become | should read | should have | should look like | to be |
    should get | is now | will be | shall be | to become | resemble | come out as | must have | needs | should turn into
  instead: instead of | in place of | rather than | in lieu of | where | to replace | replacing
  not: not | not | not | never | isn't | isn't | cannot | can't | ain't | doesn't | won't | isnt | anything but | far from | anything except | other than
  not.noun: no | no | no | no | without | not | not any | no trace [of] | no sign [of] | free [of] | minus | sans | devoid [of] | lacking | definitely not
  not.verb: don't | do not | do not | never | dont | doesn't | didn't | can't | shouldn't | must not | mustn't | should not | won't | cannot
  not.lack: lacks | rule out | rules out | excludes | is missing | exclude | ruled out
  not.state: >-
    absent | absent | missing | missing | lacking | nonexistent | none | ruled out | impossible | nowhere | out of the question | no | nope |
    <not.state.rare> | <not.state.rare> | <not.state.rare>
  only: >-
    only | only | only | just | just | solely | merely | exclusively | purely | nothing but | nothing except | nothing other than | nothing apart from | nothing besides | simply |
    <only.rare> | <only.rare> | <only.rare> | <only.rare>
  only.adjective: >-
    single | lone | solitary | sole | isolated | lonely | only | unaccompanied | standalone | solo |
    <only.adjective.rare> | <only.adjective.rare>
  only.after: alone | only | alone | by itself | on its own | all alone | in isolation | all by itself | exclusively | solo | unaccompanied
  only.verb: isolate | single out | focus on | extract | restrict [to] | limit [to]
  only.end: that's all | that's it | that is all | [and] that's everything | no more | full stop
  except: except | except for | but | apart from | other than | besides | save | bar | aside from | save for | excluding | with the exception of
  all: both | both | everything | everything | all | both [objects] | [the] two objects | all objects | each [object] | every [object] | [the] objects | both [of them] | [the] whole [scene] | [the] pair | all [of it] | both [items]
  all.count: two objects | 2 objects | two things | both objects | composite [object] | two items | [a] pair [of objects] | two targets | two scatterers
  rest: >-
    [the] rest | [the] rest | everything else | anything else | [the] other [object] | [the] other [one] | all else | whatever else [is there] |
    [the] remainder | [the] other [thing] | [any] other [objects] | [the] others | all [the] rest | [the] remaining [object]
  none: empty | vacant | blank | void | bare | nothing
  above: above | over | greater than | more than | higher than | larger than | bigger than | exceeding
  below: below | under | less than | lower than | smaller than
  least: at least | no less than | no lower than
  most: at most | no more than | up to | no higher than
  if: if | if | when | whenever | in case | provided | as long as | where
  unless: unless | unless | unless | except if | except when | except where | but not if | but not when | save when
  or.hedge: >-
    but could be | but it could be | but might be | , could be | , but it might be | though it could be | , although it may be | , or it could be |
    but possibly | , but maybe | , otherwise | , failing that | , if not then | but could also be | , less likely
  it: it | it | it | its | that | this | them | itself | they | their
  unsure: know | sure | certain | idea | clue | remember | recall | tell | say | known | aware | information | telling
  unsure.alone: unsure | uncertain | unclear | dunno | forgot | forget | who knows | idk | unknown | hard to say | wonder
  and: and | and | and | and | but | plus | , | , | , | ; | . | & | + | as well as | while | whereas | also | though | although | then | however
  and.beside: >-
    next to | beside | alongside | near | together with | along with | accompanied by | paired with | with | with | by | close to |
    in addition to | besides | adjacent to | joined by | sharing [the scene] with | followed by
  or: or | or | or | nor | / | or else | or [maybe] | or [possibly] | or [perhaps]
  the: a | a | a | the | the | the | an | any | some | that | this | my | one | our | each | every | whatever | whichever
  off.adjective: >-
    red | blue | green | yellow | black | white | purple | orange | pink | bigger | smaller |
    larger | taller | wider | rotated | tilted | mirrored | upside down | italic | hollow | striped | dotted | blurry | wooden | metal | golden |
    denser | stronger | weaker | brighter | fainter | darker | lighter | prime | roman | happy | delicious | spinning | 3d
  off.noun: >-
    hexagon | pentagon | octagon | star | heart | ellipse | oval | diamond | rhombus | cross | arrow | line | spiral | trapezoid | crescent |
    letter | letter | word | alphabet | face | cat | dog | person | car | tree | house | smiley | logo | ring | parallelogram | semicircle |
    background | noise | antenna | axis | legend | title | border | shadow | label | colour | color | font | size | position | tumour |
    password | file | email | phone | keys | money | weather | pizza | coffee | children | meeting | window | door | toolbar | column
  off.verb: >-
    rotate | move | shift | flip | mirror | spin | enlarge | shrink | resize | zoom | stretch | colour | color | paint | blur | sharpen |
    duplicate | copy | count | translate | tilt | centre | center | slide | drag | animate | outline | label | underline | multiply | divide |
    add | insert | measure | explain | describe | calculate | buy | cook | call | book | order | write | open | play | solve | invert | scale
  off.place: left | right | top | bottom | corner | centre | edge | upwards | downwards | clockwise | sideways | degrees | pixels | cm | above | below
  off.unit: >-
    minutes | hours | days | weeks | years | o'clock | pm | am | dollars | euros | percent | people | kids | cats | eggs | cups | apples | tickets |
    miles | metres | feet | times | meals | wonders | stars | friends | root | dance | garden | station | street | league | players | inches

  # Rarer words, which the lists above refer to.
  digit.rare: >-
    ordinal | cardinal | numero | ziffer | chiffre | lettering | doodle | token | sigil | marking | penmanship | calligraphy |
    grapheme | numbering | decimal | notation | handwrite | inking | autograph | jotting
  shape.rare: >-
    figurine | construct | formation | polytope | polyhedron | shapelet | geom | geometrics | configuration | emblem | icon |
    stencil | lump | structure | planform
  circle.rare: >-
    wheel | button | plate | moon | marble | bullseye | medallion | spheroid | discus | frisbee | pipe | tube | washer |
    roundlet | globule | rondel | platter | pearl | blip | circumference | rotund
  square.rare: >-
    quadrate | quadrat | cuboid | chessboard | pane | carton | rect | oblong | plaque | checker | parcel | cubicle | paver |
    tessera
  triangle.rare: >-
    deltoid | trigonal | triangulum | tent | spike | fang | tooth | chevron | gable | triad | sail | caret | gusset | teepee |
    shard | trigram | tricorn
  circle.adjective.rare: >-
    roundish | orbicular | discoid | ringlike | spheroidal | curved | rotund | bulbous | wheellike | discoidal | cornerless
  square.adjective.rare: >-
    cubical | quadrangular | tetragonal | rectilinear | boxlike | squared | orthogonal | foursquare | blocklike
  triangle.adjective.rare: >-
    trigonal | conical | tapered | deltaic | wedgelike | spiky | tapering | cuneate | triangulated
  low.rare: >-
    scanty | meager | marginal | vague | shadowy | spectral | ethereal | sheer | attenuated | diminished | dimmed | dampened |
    damped | quiet | hushed | shy | fragile | sickly | anemic | pasty | bleached | insipid | lacklustre | lackluster | dingy |
    drab | dusky | murky | foggy | misty | cloudy | filmy | lean | skimpy | trifling | trivial | minuscule | imperceptible |
    unobtrusive | understated | softened | weakish | faintish | limp | listless | wimpy | spongy | foamy | loose | rarified |
    sparing | weedy | dimly | feebly | softly | mildly | sparsely | thinly | poorly
  middle.rare: >-
    moderated | middlish | midscale | mesial | neutral | balanced | passable | tolerable | adequate | reasonable | unremarkable |
    unexceptional | midband | mediumish | centrist | mainstream | commonplace | routine | conventional
  high.rare: >-
    severe | fierce | ferocious | violent | luminous | gleaming | shining | glowing | blinding | fiery | vibrant | weighty |
    ponderous | stout | tough | rigid | condensed | compressed | impenetrable | substantial | mega | ultra | supreme | colossal |
    monumental | whopping | terrific | intensive | heightened | boosted | amplified | enhanced | distinct | emphatic | dramatic |
    dominant | overwhelming | overpowering | beefy | burly | chunky | acute | keen | garish | lurid | highish | strongish |
    heavily | densely | brightly | intensely | vividly | boldly
  low.level.rare: >-
    meager | marginal | diminished | minor | modest | depressed | trifling | insignificant | inferior | lowermost | lesser
  middle.level.rare: >-
    neutral | balanced
  high.level.rare: >-
    severe | supreme | substantial | heightened | superior | steep | ample | abundant | vast
  conceal.rare: >-
    secrete | obstruct | eclipse | expurgate | bleep | silence | squelch | quash | quell | stifle | annul | exterminate |
    extirpate | demolish | vaporize | dissolve | liquidate | terminate | junk | oust | reject | shed | slough | forgo | forego |
    abandon | neglect | overlook | bypass | elide | ablate | amputate | trim | clip | snip | crop | lop | sever | detach |
    retract | revoke | rescind | unpublish | undraw | unshow | deselect | deactivate | blacklist | ban | prohibit | forbid |
    veto | sanitize | sanitise | launder | whitewash | flush | shred | burn | slash | yank | deduct | discount | sequester |
    blanket | cloister | pixelate
  conceal.state.rare: >-
    buried | shrouded | veiled | occluded | obfuscated | purged | eradicated | banished | scrubbed | ditched | dumped | trashed |
    silenced | unpublished | covert | classified | obliterated | effaced | elided | excised | camouflaged | screened | unrevealed
  conceal.intransitive.rare: >-
    dissolve | dissipate | depart | exit | dematerialize | dematerialise
  keep.rare: >-
    uphold | unveil | uncover | unmask | feature | highlight | illustrate | portray | visualize | broadcast | relay | convey |
    deliver | provide | furnish | emit | demonstrate | reproduce | permit | admit | tolerate | store | archive | cherish
  change.rare: >-
    emend | alternate | recreate | remold | mould | mold | fashion | commute | displace | override | overhaul | renovate |
    rename | rebrand | reinterpret | respecify | rectify | vary | permute | coerce | falsify | transpose | interchange | remap |
    reformat | rewire
  change.level.rare: >-
    heighten | escalate | diminish | harden | thicken | augment | downgrade | regulate
  only.rare: >-
    uniquely | singly | strictly
  only.adjective.rare: >-
    unescorted | unattended | singular | individual | companionless | secluded
  not.state.rare: >-
    unavailable | vanished | unpresent
  something.rare: >-
    entity | artifact | anomaly | obstacle | reflector

# Sentences start from `text`. <name> is a role or a rule, <name>? may be left out, word:role gives one word a role,
# <anything> is a random English word that makes the text off topic, <whatever> one that is filler. Other words are filler.
rules:
  text: >-
    <statement> | <statement> | <statement> | <statement> | <statement> | <order> | <order> | <order> | <order> | <order> | <order> |
    <off topic> | <off topic> | <generic>
  generic: <level> <property> | <something.generic> and:and <level> <property> | <unnamed> | <statement> | <statement>
  statement: <chat>? <facts> <closing>? <stop>?
  order: >-
    <request> | <request> | <request> | <request> | <request> | <request> | <request> | <request> | <request> | <request> | <request> |
    <described> .:and <but>? <commands> <stop>?
  request: <polite>? <commands> <thanks>? <stop>?
  but: but:and ,:and | but:and | now | please | however:and ,:and
  stop: .:and | .:and | !:and | ?:and
  comma: ",:and | ,:and | ;:and | .:and | -:and | (:and"
  property: >-
    contrast | contrast | contrast | contrast | density | density | permittivity | permittivity | strength | intensity | brightness |
    epsilon | dielectric constant | contrast band | contrast level | band | level | range | material | scattering strength | signal |
    scattering | eps | tier | category | class | setting | opacity | index | weight | relative permittivity | response | dielectric contrast
  very: >-
    very | really | quite | rather | pretty | fairly | extremely | super | clearly | definitely | certainly | probably | likely | totally |
    nice | highly | truly | somewhat | completely | entirely | fully | also | too | still | surely | obviously | apparently | actually | kind of
  thing: >-
    scene | image | picture | sample | domain | frame | field | measurement | scan | phantom | target | specimen | region | data | view |
    result | output | reconstruction | setup | chamber | box | test | photo | area | plot | slice | figure | recording | display | experiment
  where: >-
    in the:the <thing> | in this:the <thing> | here | there | in there | in it | inside | present | somewhere | at all | whatsoever | in here |
    anywhere | of some kind | of some sort | of any kind | this time | in sight | to be found | involved | around | for sure | on the:the table
  from: >-
    from the:the <thing> | in the:the <thing> | from view | completely | entirely | for me | altogether | for good | for privacy | now |
    of the:the <thing> | from sight | too | as well | first | afterwards | before sending | in the:the final <thing> | if there is one | instead

  adjective: <low> | <middle> | <high>
  level: <low.level> | <middle.level> | <high.level>
  band: <very>? <adjective> | <adjective> | <level> <property> | <level> <property> | <very> <level> <property>
  figures: >-
    <value> | <value> to:through <value> | between <value> and:through <value> | <comparison> <value> | <comparison> <value> | <value> or:least more:least | <value> or:most less:most | about <value> | around <value> | <value> <value> |
    from <value> to:through <value> | roughly <value> | of <value> | near <value> | in the:the <value> to:through <value> range
  chi: contrast | contrast | contrast | a:the contrast | chi | χ | dielectric contrast | contrast value
  chi.figures: >-
    <contrast> | <contrast> | of <contrast> | about <contrast> | around <contrast> | <contrast> to:through <contrast> | <comparison> <contrast> |
    <comparison> <contrast> | between <contrast> and:through <contrast> | roughly <contrast> | of about <contrast> | = <contrast>
  section: cross section | cross section | outline | profile | footprint | in cross section | in outline
  comparison: <above> | <below> | <least> | <most>
  permittivity: permittivity | permittivity | epsilon | relative permittivity | dielectric constant | eps | eps r | eps r | epsilon r | ε | a:the permittivity
  band.after: >-
    with <level> <property> | of <level> <property> | at <level> <property> | in <level> <property> | in the:the <level> <property> |
    with a:the <level> <property> | that is <band> | which is <band> | that's <band> | whose <property> is <level> | with <permittivity> <figures> |
    having <level> <property> | made of <adjective> material | of <adjective> stuff | that has <level> <property> | <comma> <band> |
    <comma> <property> <level> | <level> <property> | <comma> <permittivity> <figures> | on the:the <adjective> side | of unknown <property> |
    <comma> <property> unknown | of any:the <property> | <comma> <band> <or> <band> | of <level> to:or <level> <property> | at the:the <level> end |
    with <chi> <chi.figures> | of <chi> <chi.figures> | with <chi> <chi.figures> | whose <chi> is <chi.figures> | <comma> <chi> <chi.figures>
  numeral: >-
    <number> | <number> | <number> | <number> | <digit> <number> | digit:digit <number> | number:digit <number> | handwritten <number> |
    hand drawn <number> | figure <number> | written <number> | scribbled <number> | mnist <number>
  outline: <circle> | <square> | <triangle> | <circle> | <square> | <triangle> | <outlined> <shape> | <circle> shape:shape | <square> shape:shape | <triangle> shape:shape
  outlined: <circle.adjective> | <square.adjective> | <triangle.adjective>
  kind: <numeral> | <outline>
  general: <digit> | <digit> | <shape> | <shape> | handwritten <digit> | written <digit>
  noun: <kind> | <general>
  indefinite: a:the | a:the | a:the | an:the | the:the | <the>
  object: >-
    <indefinite>? <kind> | <indefinite> <noun> | <indefinite>? <band> <noun> | <indefinite> <band> <noun> | <indefinite>? <noun> <band.after> |
    <indefinite> <kind> <or> <indefinite>? <kind> | some:the kind of <general> | some:the <general> | an:the unknown <general> | something <outlined> |
    some:the sort of <band>? <general> | either <indefinite> <kind> <or> <indefinite> <kind> | <indefinite> <band> ,:and <outlined> <shape> |
    something <band> and:and <outlined> | <indefinite> <number> ,:or <number> <or> <number> | <indefinite> <kind> ,:or <indefinite> <kind> <or> <indefinite> <kind> |
    an:the even:even <digit> | an:the odd:odd <digit> | <indefinite> <digit> <comparison> <number> | <indefinite> <digit> from <number> to:through <number> |
    <indefinite> non:un <outlined> <shape> | <indefinite> non:un <number> <digit> | <indefinite> <general> other:un than:un <indefinite>? <kind> | <indefinite> <digit> between <number> and:through <number> | <indefinite> <size> <noun> | <indefinite> <size> <band> <noun> | <indefinite>? <outlined> <section> |
    <indefinite> <kind> <or.hedge> <indefinite> <kind> | <indefinite> unidentified <band>? <general> | one:the <band>? <noun>
  named: the:the <general> | the:the <general> | the:the <general> | <general> | the:the <kind> | the:the <kind> | <the> <noun> | the:the <band> <noun> | any:the <noun> | all:the <number.plural>

  chat: >-
    I think | I believe | I know | we know that | I'm sure | I am certain that | all I know is | I only know that | my guess is | as far as I know | probably |
    I reckon | I suspect | pretty sure | hi ,:and | ok so | well ,:and | note that | assume | suppose | hint | prior | fyi | for the:the record ,:and |
    we were told | it seems | I guess | most likely | maybe | perhaps | honestly | apparently | from what I remember ,:and | I can tell you that |
    known | the:the notes say | my:the colleague says | according to the:the log ,:and | ground truth | I bet | trust me ,:and | I just know | hello | I'd say
  closing: >-
    ,:and I think | I believe | if I remember correctly | ,:and that's all I know | as far as I can tell | ,:and thanks | ,:and for sure | probably |
    if that helps | ,:and that much is certain | I guess | ,:and I promise | <where> | <where> | ,:and no doubt | ,:and I'm sure of that | ,:and as usual
  opening: >-
    there is | there's | it is | it's | this is | we have | I see | I put | we placed | the:the <thing> contains | the:the <thing> has | the:the <thing> shows |
    the:the <thing> holds | expect | you should find | you will see | look for | it looks like | should be | it must be | contains | we used | I drew | I wrote |
    the:the object is | the:the <thing> consists of | we are imaging | we scanned | there should be | it might be | there are | got | the:the <thing> includes |
    the:the <thing> is | someone wrote | we've got | you're looking at | inside is | it features | we <whatever> | the:the <thing> <whatever>
  is: is | is | is | is | was | looks | seems | appears to be | is <very> | reads | looks like | happens to be | would be | is known to be | equals | is supposed to be
  complement: <indefinite> <kind> | <band> | <band> | <outlined> | <indefinite> <band> <kind> | <band> and:and <outlined> | <kind> | <band> <or> <band> | <indefinite> <kind> <or> <indefinite> <kind> | even:even | odd:odd | <comparison> <number>
  fact: >-
    <opening>? <object> | <opening>? <object> | <opening> <object> <where>? | <object> | <object> <and.beside> <object> | <opening>? <object> and:and <object> |
    the:the <noun> <is> <complement> | the:the <general> <is> <complement> | <general> <complement> | the:the <noun> has <level> <property> |
    the:the <property> of the:the <noun> is <level> | the:the <noun> 's <property> is <level> | <general> <property> <level> | <object> is <where> |
    <object> sits <and.beside> <object> | the:the <noun> has <permittivity> <figures> | <level> <property> for the:the <noun> | <general> is <where> |
    <opening> <all.count> <comma> <object> and:and <object> | <object> and:and <object> <comma> <all> <band> | <all> are <band> | <all> have <level> <property> |
    both <object> and:and <object> | <opening>? <all.count> | the:the <noun> scatters <adjective> | <denial> | <denial> | <denial> | <denial> | <alone> | <alone> | <alone> |
    the:the <noun> is <band> and:and so:same is <named> | <named> and:and <named> are:all <band> | <object> and:and <object> of the:the same:same <property> |
    the:the <general> <where>? <is> <complement> | the:the <noun> is made of <adjective> material | <object> <whatever> <and.beside> <object> |
    the:the <noun> has <chi> <chi.figures> | the:the <noun> is <size> | <unnamed> | <unnamed> | <unnamed> <comma> <outlined> <section>
  unnamed: >-
    <opening>? <indefinite> <something> | <opening> <something> | <opening>? <indefinite> <band> <something> | <opening>? <indefinite> <band> <something> |
    the:the <chi> is <chi.figures> | <chi> <chi.figures> | <permittivity> <figures> | the:the <permittivity> is <figures> | the:the <property> is <level> |
    <opening>? <indefinite> <something> <band.after> | <something.generic> | <opening>? <indefinite> <something.generic> <something> | the:the <thing> is <something.generic> |
    <opening>? <indefinite> <band> <something.generic> <something> | <opening>? <indefinite> <something.generic> <noun>
  described: >-
    it is a:the composite:all object:all ::and <object> and:and <object> | it is a:the single:only object ::and <object> | it is <object> |
    there is <object> <and.beside> <object> | the:the <thing> contains <object> and:and <object> | it is an:the <something>
  denial: >-
    <opening>? <not.noun> <noun> <where>? | <not.noun> <band> <noun> | the:the <noun> is <not> <complement> | the:the <general> <not> <complement> |
    it's <not> <indefinite> <kind> | the:the <noun> is <not.state> | <general> <not.state> | there <not> <indefinite> <noun> <where>? | <not.noun> <number.plural> |
    the:the <thing> <not.verb> contain <indefinite> <noun> | the:the <thing> <not.lack> <indefinite> <noun> | you can <not.lack> <indefinite> <kind> |
    neither:not <indefinite>? <kind> nor:or <indefinite>? <kind> | the:the <noun> is neither:not <band> nor:or <band> | the:the <noun> is <not> <where> |
    I <not.verb> see <indefinite> <noun> | we <not.verb> put <indefinite> <noun> <where> | <object> without:not <indefinite>? <general> | <object> with no:not <general> |
    <not.noun> <kind> <or> <kind> | the:the <general> <not.verb> be <complement> | the:the <noun> <not.verb> have <level> <property> | nothing:not <outlined> |
    <not.verb> expect <indefinite> <noun> | you <not.verb> find <indefinite> <noun> | the:the <thing> is <none> | there is nothing:none <where> | any:the <general> but:not <indefinite>? <kind> |
    the:the <property> of the:the <noun> is <not> <level> | whatever the:the <general> is ,:and it:it is <not> <complement> | <general> free:not <thing> | zero:not <general>
  alone: >-
    <opening>? <only> <object> | <only> <object> is <where> | <opening>? <object> <only.after> | <opening>? a:the <only.adjective> <band>? <noun> |
    <object> <comma> nothing:not else:rest | <object> and:and nothing:not else:rest | <object> and:and no:not other:rest object | <object> <comma> <only.end> |
    the:the only:only object is <object> | <object> is the:the only:only thing <where> | it is a:the single:only object <object> | <object> with nothing:not beside:rest it |
    all:only there is is <object> | the:the <noun> is <only.after> | <object> and:and nothing:not more:rest | the:the <thing> is empty:only except:only for <object> |
    one:only object <comma> <object> | apart:only from <object> <comma> the:the <thing> is empty:only | <object> with nothing:not else:rest <where>
  open: >-
    how <adjective> | how <adjective> it:it is | the:the <property> | its:it <property> | which <general> | which one | what kind | about the:the <property> |
    about the:the <general> | if there is <indefinite> <general> | whether there is <indefinite> <general> too | what the:the <general> is | about the:the rest:rest | which |
    what else:rest is there | anything about <indefinite> <general> | its:it value | what <general> it:it is | more | what type
  doubt: >-
    I don't:not <unsure> <open> | not:not <unsure> <open> | no:not <unsure> <open> | I can't:not <unsure> <open> | I'm not:not <unsure> <open> | <unsure.alone> <open> |
    I have no:not <unsure> <open> | we do not:not <unsure> <open> | <property> unknown:unsure | the:the <general> is unknown:unsure | <general> unknown:unsure |
    the:the rest:rest is unknown:unsure | <property> not:not known:unsure | <property> unclear:unsure | <property> unspecified:unsure | it:it could be anything |
    there may:unsure or may:unsure not:not be <indefinite> <general> | don't:not ask:unsure me <open> | nobody:not told:unsure me <open> | its:it <property> is a:the mystery:unsure |
    I know:unsure nothing:not about <the> <thing> | I know:unsure nothing:not about the:the <general> | the:the <general> could be anything | I couldn't:not <unsure> <open> | <property> wasn't:not recorded:unsure | <open> I don't:not <unsure>
  facts: >-
    <fact> | <fact> | <fact> | <fact> <and> <fact> | <fact> <comma> <and>? <fact> | <fact> <and> <doubt> | <doubt> <and> <fact> | <fact> <comma> but:and <doubt> |
    <fact> <and> it:it <is> <complement> | <fact> <and> it:it is <not> <complement> | <fact> <and> <fact> <and> <fact> | <fact> <and> its:it <property> is <level> |
    <fact> <comma> <not> <complement> | <fact> <and> the:the <noun> <complement> | <fact> <comma> a:the <band> one

  polite: >-
    please | please | could you | can you | would you | kindly | now | just | I'd like you to | I want you to | go ahead and | let's | but ,:and | hey ,:and | ok | first |
    for privacy ,:and | pls | you should | be sure to | would you please | try to | simply | I need you to | make sure to | is it possible to | we need to | hi ,:and |
    if possible ,:and | for the:the <thing> ,:and | do me a:the favour and | <whatever> | could we | you can | time to | before you send it ,:and
  thanks: >-
    please | ,:and please | ,:and thanks | thank you | for me | if you can | if possible | pls | ,:and cheers | ,:and will you | <from> | <from> | <from> | asap | thx |
    ,:and it's sensitive | ,:and if you don't mind | <whatever>
  modal: should | must | needs to | has to | can | ought to | is to | may | shall | will
  wish: I want | I'd like | I need | we want | I would like | I prefer | we'd like | I'd rather have | let's have | can I have | can I get
  target: <indefinite>? <kind> | <indefinite> <kind> | <indefinite>? <band> <kind> | <indefinite> <kind> <band.after> | <band> | a:the <band> one | something <outlined>
  hide: >-
    <conceal> <named> | <conceal> <named> | <conceal> <named> | <conceal> <named> <from> | <conceal> <all> | <conceal> <named> and:and <named> | <conceal> both <named> and:and <named> |
    make <named> <conceal.intransitive> | make <named> <conceal.state> | <named> <modal> be <conceal.state> | <named> <modal> <conceal.intransitive> | <wish> <named> <conceal.state> |
    <take> <named> <conceal.particle> | keep <named> <conceal.state> | <named> <conceal.state> | would you mind <conceal.gerund> <named> | <not.verb> <keep> <named> |
    I <not.verb> want:keep <named> <from>? | <named> <not.verb> be <keep.state> | <named> <not.verb> <keep.intransitive> | <keep> the:the <thing> without:not <named> | no:not <general> <from>? |
    nobody:not <modal> see:keep <named> | <conceal> <only> <named> | <only> <conceal> <named> | <keep> <all> <except> <named> | I <not.verb> want:keep to see:keep <named> |
    <named> is <conceal.state> <comma> <conceal> it:it | stop:not showing:keep <named> | <not.verb> let anyone see:keep <named> | without:not <named> | <named> <conceal> |
    <conceal> all traces of <named> | if there is <indefinite> <noun> ,:and <conceal> it:it |
    <conceal> the:the <general> <if> it:it is <complement> | <if> the:the <general> is <complement> ,:and <conceal> it:it | <keep> nothing:none | pretend <named> isn't:not there | <conceal> <named> but:and not:not <named> |
    <conceal> the:the <general> <comma>? <unless> it:it is <complement> | <keep> the:the <general> <unless> it:it is <complement>
  take: take | leave | cut | blank | wipe | get | rub | mask | throw | filter | turn | switch | black | edit | cover | put | strip | block
  retain: >-
    <keep> <only> <named> | <keep> <only> <named> | <only> <keep> <named> | <only> <named> <from>? | <named> only:only | <keep> <named> <only.after> | <only.verb> <named> |
    <conceal> <all> <except> <named> | <conceal> <all> <except> <named> | <keep> <named> <and> <conceal> <rest> | <only> <named> <modal> <keep.intransitive> |
    <only> <named> <modal> be <keep.state> | <keep> <named> and:and nothing:not else:rest | I <only> want:keep <named> | I <only> want:keep to see:keep <named> |
    <named> <keep.intransitive> <comma> <rest> goes:conceal | <all> <except> <named> <modal> be <conceal.state> | all:only I need:keep is <named> | I'm only:only interested:keep in <named> |
    <named> is all:only I want:keep | <named> is the:the only:only thing to <keep> | <conceal> whatever:all is not:except <named> | <keep> <named> ,:and not:not <named> | reduce:only the:the <thing> to <named>
  spare: >-
    <keep> <named> | leave:keep <named> <keep.state> | leave:keep <named> alone:keep | <not.verb> touch:change <named> | <not.verb> <conceal> <named> | <named> <modal> <keep.intransitive> |
    <keep> <rest> | leave:keep <rest> <keep.state> | <named> <keep.intransitive> | <not.verb> <change> <named> | <named> is fine:keep | keep:keep its:it <property>
  alter: >-
    <change> <named> <into> <target> | <change> <named> <into> <target> | <change> <named> <into> <target> | <change> <named> <into> <target> <if> it:it is <complement> |
    <change.plain> <named> <target> | make:change <named> <target> |
    make:change <named> <band> | make:change <named> <outlined> | <named> <into.become> <target> | <named> <into.become> <target> | <wish> <named> <into.become> <target> |
    <named> <modal> be <change.state> <into> <target> | <wish> <named> <change.state> <into> <target> | <named> to:into <target> | <keep> <named> as:into <target> |
    <put> <target> <instead> <named> | <instead> <named> ,:and <put> <target> | <change.level> <named> 's <property> <updown>? to:into <level> | <change.level> <general> <property> to:into <level> |
    <change.level> the:the <property> of <named> <updown>? to:into <level> | <change.level> <named> <updown>? to:into <band> | give:change <named> <indefinite>? <level> <property> |
    <level> <property> for <named> | <named> <property> <into.become> <level> | <change> <named> from <target> to:into <target> | <change.level> <named> to:into <permittivity> <figures> |
    make:change <all> <band> | <change.level> <all> to:into <level> <property> | assign:change <level> <property> to <named> | <change.plain> <named> <band.after> |
    <change.level> the:the <permittivity> of <named> to:into <figures> | pretend:change <named> is <target> | let:change <named> be <target> | <wish> <named> <band.after> |
    make:change <named> look like <target> | substitute:change <target> for:instead <named> | <change.plain> <named> and:and <named> <band> |
    <if> the:the <general> is <indefinite> <kind> ,:and make:change it:it <target> | <general> <target> | would you mind changing:change <named> <into> <target>
  put: put:change | use:change | draw:change | show:change | write:change | place:change | <wish> | give:change me
  updown: up | down | way up | all the:the way down | back | right down
  more: >-
    make:change it:it <band> | give:change it:it <level> <property> | set:change its:it <property> to:into <level> | <change> it:it <into> <target> | <named> <into> <target> | <named> <target> |
    <band> | <spare> | <spare> | <command> | <command> | <command> | <command> | <command> | <conceal> <rest> | <named> too
  command: <hide> | <hide> | <retain> | <alter> | <alter>
  then: <and> | <and> | and:and | ,:and and:and | ,:and then:and | and:and then:and | .:and also:and | ,:and but:and | .:and after that | and:and also:and
  commands: <hide> | <hide> | <retain> | <retain> | <alter> | <alter> | <alter> | <command> <then> <more> | <command> <then> <more> | <alter> <then> <more> <then> <more> | <spare> <then> <command>

  stray: <anything> | <anything> | <off.noun> | <anything> <anything>
  question: >-
    what:off is | how:off do I | where:off is | who:off | why:off is | when:off does | how:off many | tell:off me about | is it | can you <off.verb> | what's:off | how:off much |
    I <anything> | we <anything> | she:off <anything> | he:off <anything> | my:the <anything> is | let's <anything> | the:the <anything> <anything> | please <anything> | which:off <anything>
  off topic: >-
    <question> <the>? <stray> <stop>? | <question> the:the <stray> of <the>? <stray> | <stray> <stray> | <question> <number> <off.unit> <stray>? | <question> <number> <stray> |
    <opening>? <indefinite> <off.noun> <and>? <object>? | <opening>? <indefinite> <band>? <stray> | <opening>? <indefinite> <off.adjective> <noun> | <object> <and.beside> <indefinite> <off.noun> |
    <polite>? <off.verb> <named> <thanks>? | <off.verb> <named> to the:the <off.place> | <off.verb> <named> by <number> <off.place> | <polite>? <conceal> <the> <stray> <thanks>? |
    <change> <named> <into> <indefinite> <off.noun> | make:change <named> <very>? <off.adjective> | make:change <named> <very>? <size> | <change> <the> <stray> <into> <stray> | <keep> <only>? <the> <stray> | <object> on the:the <off.place> |
    the:the <noun> is <off.adjective> | <question> <indefinite> <noun> <stray>? | <question> the:the <stray> <noun> | <stray> at <stray> <noun> | <question> <number> <anything> <number> |
    <command> and:and <off.verb> <named> | <question> the:the <noun> of <stray> | <conceal> <the> <stray> <noun> from <the> <stray> | <stray> <noun> <off.unit> | <question> <stray> in <adjective> <stray> |
    <object> and:and <object> <comma> <band> and:and <band> respectively:off | <object> and:and <object> <comma> the:the former:off <band> |
    <question> to the:the <stray> at <number> | <anything> <named> | <change> <named> <into> the:the letter:off <anything> | <question> in <noun> for the:the <stray>
