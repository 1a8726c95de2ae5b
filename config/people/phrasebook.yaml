# The grammar from which the interpreter of commands for two people learns each word's role
# (docs/language.md). It is model-written training data, in the notation of config/phrasebook.yaml.
# "jack" and "sam" stand for the subjects, whatever their names.

# Every word of an entry has its list's role, except words in [brackets], which are filler.
roles:
  name: jack | sam
  bystander: jack | sam
  both: >-
    both | both | everyone | everyone | everybody | them | them | they | [the] two | [the] two [of them] |
    both [of them] | [the] pair | both [people] | both [subjects] | [the] two [men] | [the] two [guys] |
    [the] two [people] | both [men] | all [of them] | each [of them] | them both | them all | [the] duo |
    all [the people] | all [subjects] | every [person] | both [figures] | [the] people | [those] two | [these] two |
    [you] two | both [guys] | they both | they're | [the] guys | [the] subjects | [the] men | [the] pair [of them] |
    both [persons] | [the] couple | [the] boys | all [humans] | each [person] | [the] two [subjects] | em | em both |
    both [of the guys] | both [of the subjects] | [the] whole [lot] | [the] two [figures] | [our] two [friends] |
    [the] two [friends] | both [individuals] | all [persons] | [the] lads | [the] both [of them]
  nobody: >-
    nobody | no one | neither [of them] | none [of them] | no [people] | neither [person] | neither [one] |
    neither [man] | neither
  he: him | him | he | he | her | she
  other: >-
    [the] other [one] | [the] other | [the] other [guy] | [the] other [person] | everyone else | everybody else |
    [the] rest | [the] other [man] | [his] friend | anyone else | [the] others
  conceal: >-
    conceal | conceal | hide | hide | hide | hide | remove | remove | erase | delete | drop | omit | suppress | mask |
    redact | censor | obscure | blank | cut | exclude | eliminate | discard | strip | wipe | scrub | clear | ditch |
    lose | cloak | veil | withhold | skip | ignore | purge | expunge | banish | scrap | nix | zap | excise | axe |
    get rid [of] | take out | leave out | blank out | cover up | mask out | black out | wipe out | rub out | cut out |
    filter out | take away | blot out | edit out | block out | do away [with] | switch off | turn off | blur |
    blur out | anonymize | anonymise | pixelate | vanish | disappear | camouflage | shield | airbrush out | crop out |
    photoshop out | obfuscate | fade out | screen out | paint out | unshow | dismiss | subtract | block | cover |
    strike | protect | ghost | disable | evict | forget [about] | nuke | wipe | erase | scratch | kill | bin | toss |
    dump | chuck | mute | shroud | disguise | blot | sanitize | obliterate | eradicate | withdraw | cancel |
    [put an] invisibility cloak [on] | dispose [of] | throw out | kick out | take off | pull | hide away | scrub out |
    leave off | deidentify | white out | vaporize | dematerialize | unrender | disregard | stash
  conceal.gerund: >-
    hiding | concealing | removing | erasing | deleting | dropping | masking | omitting | leaving out |
    getting rid [of] | blurring | taking out | excluding
  conceal.state: >-
    hidden | hidden | concealed | removed | erased | deleted | gone | invisible | invisible | masked | redacted |
    censored | omitted | dropped | suppressed | secret | private | out | out of sight | left out | taken out | blanked |
    obscured | excluded | unseen | out of view | wiped | covered up | undetectable | blanked out | absent | blurred |
    anonymous | edited out | cut | cut out | off camera | off screen | out [of the picture] | out [of the shot] |
    out [of it] | scrubbed | transparent | cloaked | missing | confidential | under wraps | incognito |
    nowhere to be seen | off the record | anonymized | filtered out | impossible to see | unrecognizable
  conceal.intransitive: >-
    disappear | vanish | go away | fade away | drop out | disappears | vanishes | has to go | must go | needs to go |
    leave the room | leaves the scene | fade out | hides | goes away | exit the scene | needs hiding | needs removing |
    vanish into thin air | has left the room | opted out | fade [into nothing] | melt away | evaporate | dissolve |
    go invisible | turn invisible | become invisible | stay hidden | stay out [of it] | cease to exist | go poof |
    go dark | [sit this one] out | stay anonymous | bow out | go missing
  conceal.noun: without | without | minus | no | sans | with no | free of | no more | no trace of | no sign of
  keep: >-
    keep | keep | keep | show | show | show | retain | preserve | display | leave | reveal | include | render | draw |
    reconstruct | see | show [me] | give [me] | [let me] see | depict | expose | want | need | [want to] see |
    [need to] see | image | present | spare | output | care [about] | picture | portray | visualize | film | record |
    photograph | capture
  keep.state: >-
    visible | visible | kept | shown | seen | displayed | retained | in view | showing | included | rendered |
    in [the] picture | in [the] image | in [the] scene | in [the] shot | there | here | present | on screen | in sight |
    recognizable | identifiable | revealed | in frame | left | filmed | recorded | exposed | reconstructed | on camera |
    detectable | in [this] | in [it] | in [this one] | in [the] room | in [the] output | in [the] frame | around |
    part [of the picture] | in [the] reconstruction | pictured | imaged | captured | depicted | viewable |
    in [the] photo
  keep.same: >-
    as is | as [he] is | untouched | unchanged | alone | intact | be | [the] same | where [he] is | as [he] was |
    in place | put | in | unedited | unaltered | [the] way [he] is | as before
  keep.intransitive: >-
    stay | remain | appear | show | show up | stays | remains | appears | shows up | matters | feature | exist
  only: >-
    only | only | only | just | just | solely | exclusively | nobody but | no one but | nobody except | no one except |
    nothing but | no one other than | none but
  only.after: >-
    only | only | by himself | on his own | all alone | solo | exclusively | [and] nobody else | [and] no one else |
    [, ] nobody else | [and] nothing else | [,] no one else
  only.verb: >-
    isolate | single out | focus on | focus only on | restrict [the view to] | limit [the picture to] | spotlight | solo
  except: >-
    except | except for | but | but | apart from | other than | besides | save | bar | aside from | excluding |
    with the exception of | who isn't | who is not
  not: >-
    don't | don't | do not | do not | never | dont | [let's] not | no need [to] | [you] must not | [better] not |
    under no circumstances | on no account | [make sure you] don't | [be sure] not [to] | [I] can't | [we] shouldn't |
    [you] can't
  not.modal: >-
    shouldn't | should not | must not | mustn't | can't | cannot | won't | doesn't | does not | isn't | is not |
    may not | [is] not [to] | [should] never | doesn't [want to] | didn't | [would rather] not | [asked] not [to] |
    doesn't [need to] | [is] no longer | wasn't | [was] never | [prefers] not [to] | [is] not [allowed to] | weren't |
    aren't | [does] not [wish to] | not | isnt | doesnt | shouldnt | cant | wont | dont | [would prefer] not [to] |
    [ought] not [to] | needn't | [should] no longer | [has] no [business being] | [does] not [get to] | don't |
    [can] never | couldn't | wouldn't
  from: instead of | instead of | rather than | no longer | stop | stops | quit | quits
  same: too | too | as well | also | likewise | [does the] same | [do the] same | ditto
  let: >-
    make | make | let | let | have | have | get | set | tell | ask | force | cause | instruct | order | allow | want |
    need | like | animate | pose
  let.put: >-
    put | put | put | move | move | move | place | place | position | send | bring | relocate | shift | set | drag |
    teleport | get | take | locate | station | transfer | reposition | plant | stick | park | slide | drop | nudge |
    have | want | need | pop | scoot | transport | push | carry | situate | plonk | shove | moving | putting | placing
  let.go: >-
    go | goes | goes | move | moves | head | heads | come | comes | is | is | be | are | [should] be | belongs |
    ends up | end up | is moved | be placed | be moved | be positioned | is located | relocates | shifts | gets |
    is going | is now | steps | step | appears | waits | is heading | moved | placed | positioned | be put | returns |
    hangs out | ['s] | wait | waiting | is waiting
  swap: >-
    swap | swap | swap | switch | switch | exchange | interchange | transpose | flip | trade | reverse | invert | swop |
    swapping | switching | flip flop | swap over | switch around | permute
  swap.places: >-
    swap | switch | swap places | trade places | switch places | change places | exchange places | swap positions |
    switch positions | exchange positions | trade spots | swap spots | switch spots | swaps places | trades places |
    switches places | changes places | switch sides | swap locations | change positions | trade positions |
    switch around | swap over | swapped | switched | [are] trading places | [are] swapping places | exchanged |
    [the] other way round | [the] other way around | [take] each other 's places | [in] each other 's spots |
    [take] one another 's position | reversed | interchanged | exchanges positions | switches | swaps |
    [do a] switcheroo | traded places | exchanging locations | [go to] each other 's place | flipped
  stand: >-
    stand | stand | stands | standing | standing | stand still | stands still | standing still | stand up | stands up |
    stand upright | standing upright | upright | stand straight | stand up straight | motionless | [on his] feet |
    [get to his] feet | stay still | hold still | keep still | stand at attention | stands tall | standing idle |
    freeze | stood | get up | gets up | stationary | stand [there] | stands [there doing nothing] |
    standing [without moving] | stand [with his arms at his sides] | stand [perfectly] still | rise [to his] feet |
    [remain] standing | idle | erect | stand [bolt] upright | stand [guard] | stands [firm] | stands [in place] |
    standing [normally] | [in a neutral] stance | stand [and wait]
  walk: >-
    walk | walk | walks | walking | walking | stroll | strolls | strolling | pace | paces | pacing | wander | wanders |
    wandering | stride | striding | amble | ambling | march | marching | saunter | [take a] walk | [go for a] walk |
    [goes for a] stroll | [take a few] steps | walk [around] | walking [about] | pace [back and forth] |
    pacing [up and down] | mid stride | walked | roam | strut | walk [across the room] | walking [around the room] |
    [takes some] steps | walks [along] | sauntering | ambles | strides | walk [through the room] | [be] mid walk
  sit: >-
    sit | sit | sits | sitting | sitting | sit down | sits down | sitting down | seated | seated | [take a] seat |
    [takes a] seat | [have a] seat | sat | sat down | [grab a] seat | perch | perched | plop down | [taking a] seat |
    [take a] load off | seat [himself] | plonk [himself] down | [be] seated | [get] off [his] feet
  sit.chair: >-
    sit | sits | sitting | seated | sit down | rest | resting | rests | relax | relaxing | settle | settles | lounging |
    sat | sink | perched | [take a] seat | [have a] rest | slump | lower | lowers | plop | plops | flop | park | sinks |
    relaxes | ease | [take a] break | lounge | [get] comfortable
  wave: >-
    wave | wave | waves | waving | waving | waved | [give a] wave | [gives a] wave | wave [hello] | waves [goodbye] |
    waving [hi] | [do a] wave | waggle | flap | wag | wiggle | wave [bye]
  wave.greeting: >-
    say hello | says hi | greet [us] | greets [us] | say goodbye | saying hello | say hi | beckon | bid farewell |
    signal hello | gesture hello | [give us a] wave | greeting
  raise: >-
    raise | raise | raises | raising | raising | lift | lifts | lifting | put up | puts up | putting up | hold up |
    holds up | holding up | stick up | sticks up | lift up | raise up | elevate | hoist | throw up | elevates | raised |
    lifted | reach up [with] | reaches up [with] | shoot up | bring up
  raise.state: >-
    up | up | raised | raised | lifted | [in the] air | up [in the air] | held high | held up | aloft | overhead |
    high | above [his head] | up high | elevated | upward | skyward | over [his head]
  bend: >-
    bend | bends | bending | bend over | bend over | bends over | bending over | bend down | bends down | bending down |
    bent over | stoop | stoops | stooping | stoop down | bow | bows | bowing | [take a] bow | lean forward |
    leans forward | leaning over | lean down | bend forward | bend [at the waist] | touch [his] toes |
    touching [his] toes | hunch over | hunched over | double over | doubled over | bend down [to tie his shoes] |
    bends over [to pick something up] | stoops [to the floor] | fold forward | bending [to touch the ground] |
    reach [for his] toes | bow down | stooped | bent | stoop [low] | bend [low] | bow [deeply]
  stretch: >-
    stretch | stretch | stretch | stretches | stretching | stretching | [have a] stretch | [do a big] stretch |
    [does some] stretches | stretch out | stretch [his] arms | stretching [his] arms overhead | raise both arms |
    raises both hands | put both hands up | both arms up | both arms raised | lift both arms | raise [his] arms |
    arms up | arms overhead | hands up | reach [for the] sky | limber up | reaches [for the] ceiling |
    both hands [in the] air | throws both arms up | stretch both arms [above his head] | lifting both [his] arms |
    arms stretched [over his head] | stretch up | [yawn and] stretch | reach up [with] both arms |
    stretch [with] both arms up | holds both arms high | [enjoy a good] stretch | extend both arms upward |
    stretches [himself] | raising [his] two arms | stretched out
  kick: >-
    kick | kick | kick | kicks | kicking | kicking | [do a] kick | [throw a] kick | [does a high] kick | kick [a ball] |
    kicking [the air] | kick out | kicks [his leg out] | [give a] kick | kick [something] | [perform a karate] kick |
    kick [with his left foot] | kicks [with his right leg] | boot [a ball] | punt [a football] | mid kick |
    swing [his] leg | lash out [with his] foot | [deliver a front] kick | kicked
  drawer: >-
    open [a] drawer | open [a] drawer | opens [a] drawer | opening [a] drawer | open [the] drawer |
    opening [the top] drawer | pull out [a] drawer | pulls open [a] drawer | pulling [a] drawer open |
    slide open [a] drawer | slides [the] drawer out | open [one of the] drawers | rummage [in a] drawer |
    [go through the] drawers | [look in the] drawer | tug [a] drawer open | yank [the] drawer open |
    open [the] cabinet | opens [the] dresser | open [a] cabinet drawer | opening [the] chest of drawers |
    [get something out of a] drawer | [searching the bottom] drawer | drawer opening | open up [a] drawer |
    pull [the] cabinet ['s] drawer | [check the] drawer | draws out [a] drawer | drawer
  carry: >-
    carry | carry | carries | carrying | carrying | move | moves | moving | haul | hauls | hauling | lug | lugs |
    lugging | transport | transporting | shift | shifting | pick up | picks up | picking up | lift | lifting | hold |
    holding | tote | bring | relocate | drag | push | pick up [and] carry | fetch | heave | schlep
  carry.load: >-
    [an] object | [an] object | [a] box | [a] box | something | [a] package | [a] parcel | [a] crate | [an] item |
    [some] stuff | things | [a heavy] box | [a] load | [a] bag | [the] object | [some] boxes | [a] thing |
    [a] suitcase | [something] heavy | objects | [some] object | [a] carton | [the] box | [a cardboard] box
  handshake: >-
    shake hands | shake hands | shakes hands | shaking hands | handshake | [do a] handshake | [share a] handshake |
    [exchange a] handshake | [greet each other with a] handshake | shake on it | clasp hands |
    shake [each other 's] hand | [seal the deal with a] handshake | hand shake | [in a firm] handshake | shook hands |
    [give each other a] handshake | handshaking | shake | grip hands
  hug: >-
    hug | hug | hugs | hugging | embrace | embraces | embracing | cuddle | cuddling | [share a] hug | hug [it out] |
    [give each other a] hug | [in an] embrace | [have a big] hug | [in a warm] embrace | bear hug |
    wrap [their] arms around [each other] | hold [each other] tight | [in each other 's] arms | [exchange a] hug |
    hugged | [greet with a] hug | [locked in a] hug | throw [their] arms around [one another]
  left: left
  right: right
  leftward: left | left | left | left [hand]
  rightward: right | right | right | right [hand]
  front: front
  chair: chair | chair | chair | chair | seat | armchair | stool | [office] chair
  computer: >-
    computer | computer | computer | desk | pc | monitor | workstation | laptop | computer desk | desktop |
    computer screen | keyboard | screen | terminal | computer table
  cabinet: >-
    cabinet | cabinet | cabinet | chest of drawers | dresser | cupboard | drawers | filing cabinet | chest | sideboard |
    bureau | drawer unit | storage cabinet | commode
  door: >-
    door | door | door | doorway | entrance | exit | entry | doorstep | threshold | door frame | entryway | [front] door
  window: window | window | window | windows | windowsill | window sill | pane | glass | window pane
  middle: >-
    middle | middle | centre | center | middle [of the room] | middle [of the room] | centre [of the room] |
    center [of the room] | [room 's] centre | middle [of the floor] | [very] center | [room] center |
    heart [of the room] | midpoint [of the room] | middle [of the scene] | central [spot]
  metasurface: >-
    metasurface | metasurface | metasurface | camera | camera | sensor | sensor panel | panel | microwave camera |
    antenna | antenna array | imager | meta surface | scanner | metasurface panel | camera panel | array | radar |
    sensors | detector | lens
  and: >-
    and | and | and | and | and | but | , | , | , | ; | . | & | + | while | while | whereas | then | and then | , then |
    , and | , and | , but | . then | . also | plus | . meanwhile | whilst | as | - | . after that | , while | / |
    , with | with | and also | so | . next | before | and afterwards | 2 . | 2 ) | and finally | . oh and | , and also |
    , plus | , whereas | . as for | . and | after | once | so that | when
  off.person: >-
    tom | john | mary | alice | bob | peter | anna | david | emma | mike | sarah | james | lisa | paul | kate | max |
    ben | lucy | alex | chris | jake | jill | sally | pam | dan | joe | will | mark | bill | steve | george | maria |
    olivia | harry | tim | frank | susan | fred | jim | jane | charlie | dave | kevin | zack | samantha | jackson |
    [the] dog | [the] cat | [the] woman | [the] child | [my] boss | [the] intruder | [the] robot | someone | somebody |
    [a] stranger | [the] third [person] | [the] baby | [the] girl | [the] tall [one] | me | [his] wife
  off.deed: >-
    dance | dances | dancing | jump | jumps | jumping | run | runs | running | sleep | sleeping | lie down | lying |
    lies | crawl | crawling | kneel | kneels | squat | squatting | crouch | swim | sing | singing | clap | claps |
    clapping | eat | eating | drink | drinks | read | reading | type | typing | cook | fly | spin | climb | climbs |
    fall | falls | punch | punches | smile | laugh | cry | point | pointing | salute | nod | juggle | juggling | jog |
    sprint | hop | skip | fight | kiss | wrestle | high five | [do a] cartwheel | [do a] backflip | [do a] handstand |
    [do] push ups | [do] yoga | play [the] guitar | talk | talking | smoke | cross [his] arms | shake [his] head |
    raise [his left] leg | lift [his right] foot | wave both [hands] | open [the] door | opens [the] window |
    close [the] door | close [the] drawer | shut [the] window | stand [on his] head | stand [on] one leg | turn around |
    throw [a ball] | knock | clean | write | hold hands | lower [his left arm] | scratch [his head] |
    raise [his] eyebrows | meditate | shrug | leap | somersault | use [the] phone | wear [a] hat | taller | bigger |
    smaller | older | red | blue | happy | [sit on the] floor | [kick the] door | [move the] cabinet | fist bump |
    shout | bow tie | work | paint | nap | naps | napping | whistle | whistles | throws | throwing | throw | plays |
    playing | eats | reads | types | sleeps | sings | talks | works | working | lies down | kneeling | crouches |
    crouching | squats | hops | jogs | jogging | spins | twirl | pirouette | moonwalk | salutes | points | nods |
    smiles | laughs | cries | yells | cooks | cleans | washes | writes | draws [a picture] | smokes | limp | tiptoe |
    roll | trip | faint | box | fights | kisses | slap | leans [against the wall] | breakdance | dab | lunge | plank |
    flex | pray | study | watch tv
  off.place: >-
    kitchen | sofa | couch | bed | garden | table | bathroom | fridge | stairs | ceiling | roof | corner | wall |
    balcony | hallway | bookshelf | shelf | lamp | tv | plant | sink | street | car | park | fireplace | rug | mirror |
    moon | beach | garage | whiteboard | printer | piano | bedroom | bench | back | corridor | elevator | bookcase |
    wardrobe | oven | television | closet | radiator | aquarium | heater | lobby | office | basement | attic | yard |
    porch | staircase | counter | cooler | trash | bin | carpet | painting | pillar | curtain | microwave oven |
    coffee machine | toilet | lift
  off.relation: >-
    behind | behind | under | underneath | on top of | above | inside | outside | beneath | between | at the back of |
    far from | through | out of | below | opposite
  off.aspect: >-
    actions | poses | clothes | names | heads | faces | shirts | colours | heights | hats | gestures | shadow | phone |
    shoes | hair
  anyone: anyone | anybody | either [of them] | either [one] | any [people] | either [person]
  owner: place | place | spot | position | location | [old] spot | [current] position

# Sentences start from `text`. A `word.` rule is a single word, which may thus be left out.
rules:
  text: <order> | <order> | <order> | <order> | <order> | <order> | <order> | <order> | <order> | <off topic>
  order: >-
    <opening>? <commands> <closing>? <stop>? | <commands> <stop>? | <opening> <commands> <stop>? | <commands> |
    <commands> <closing>? <stop>?
  commands: >-
    <command> | <command> | <command> | <command> <and> <more> | <command> <and> <more> | <command> <and> <more> |
    <command> <and> <more> <and> <more> | <fronted> | <hide> | <retain> | <act> | <move> | <trade> | <meet> |
    <spare> <and> <command>
  command: >-
    <hide> | <hide> | <hide> | <retain> | <act> | <act> | <act> | <act> | <act> | <move> | <move> | <meet> | <trade>
  more: <command> | <command> | <command> | <command> | <command> | <spare> | <follow> | <follow> | <elided>
  stop: >-
    .:and | .:and | !:and | ?:and
  comma: >-
    ,:and | ,:and | ;:and | .:and | -:and | !:and
  opening: >-
    please | please | could you | can you | would you | kindly | now | I'd like you to | I want you to | go ahead and |
    let's | hey ,:and | ok | okay so | first | pls | you should | be sure to | could you please | can you please |
    would you mind | try to | simply | I need you to | make sure | make sure that | is it possible to | we need to |
    hi ,:and | if possible ,:and | do me a favour and | could we | can we | time to | it would be great if |
    it'd be nice if | how about | what if | I think | I'd prefer that | I'd rather | I wish | imagine | suppose |
    pretend | make it so | ensure that | make it look like | make it look as if | edit the <picture> so that |
    change the <picture> so | in the <picture> ,:and | in this <picture> | for the next <picture> ,:and |
    actually ,:and | alright ,:and | quick edit ,:and | one more thing ,:and | this time | <reason> ,:and |
    <reason> ,:and | <whatever> ,:and | I want a <picture> where | show a <picture> in which | give me a version where |
    why not | why don't you | for my presentation ,:and | before you send it ,:and | um | yo | right ,:and |
    see to it that | arrange for | any chance you could | I was wondering if you could | when you get a chance ,:and |
    maybe | just | finally | sorry ,:and | <phrase> ,:and | <phrase> ,:and | <phrase> !:and | <phrase> .:and |
    <phrase> [:] | good <free> !:and | I <free> you to | <free> | <free> | 1 .:and | 1 ) | step 1 [:] |
    make it so that | I'd like it if | I'd appreciate it if you could | <reason> ,:and so | it would be <free> if |
    let's say | let's see | can we do this | I <free> that
  closing: >-
    please | ,:and please | ,:and thanks | thank you | for me | if you can | if possible | pls | ,:and cheers |
    ,:and will you | asap | thx | now | right now | right away | for now | instead | this time | for a moment |
    in the <picture> | in this <picture> | ,:and if you don't mind | <whatever> | ,:and <reason> | <reason> | ,:and ok |
    ,:and that's all | ,:and would you | for a bit | at the same time | immediately | again | lol | afterwards |
    ,:and nothing else changes | and leave the rest as it is | ,:and keep everything else the same |
    ,:and no other changes | for the demo | if that's okay | <aside> | <aside> | <aside> | <aside> | ,:and <reason> |
    ,:and <reason> | ,:and <reason> | ,:and <phrase> | .:and <phrase> | ,:and same <pose> | but:and keep his <pose> |
    ,:and <reason>
  reason: >-
    for privacy | for privacy reasons | to protect his privacy | for security | for legal reasons | because of gdpr |
    it's confidential | he didn't consent | he asked for it | he's shy | as requested | since he never agreed to this |
    he hasn't signed the release form | it's none of their business | just for fun | to be safe | he wants privacy |
    for the report | because the client said so | to keep his identity safe | he doesn't like it |
    we have no permission | he is not important | for the sake of anonymity | so nobody knows | because I <whatever> |
    for the <whatever> | he's in the way | he's asked us to | <aside> | <aside> | <aside> | <aside> | <aside> |
    <aside> | he <free> <phrase> | he is <free> | it is <phrase> | he never <phrase> | he doesn't <phrase> |
    I <free> <phrase> | that's <phrase> | we <free> <phrase>
  picture: >-
    picture | picture | image | image | scene | scene | frame | shot | view | reconstruction | output | photo | room |
    render | result | display | footage | feed | video | final image | recording | scan | one | screen
  adverb: >-
    now | just | also | simply | currently | slowly | quickly | gently | really | actually | happily | casually |
    calmly | then | kindly | still | politely | quietly | briefly | busy | completely | please | <free> | <free> |
    <free> | both | each
  manner: >-
    slowly | a little | a bit | happily | energetically | nicely | for a while | in a friendly way | enthusiastically |
    like he's tired | as if he just woke up | like a student in class | to ask a question | as if to say hello |
    calmly | casually | vigorously | warmly | there | around | about | for the camera | at us | at me | at the viewer |
    in greeting | once | all the way | hard | together | at once | <whatever> | like he knows the answer |
    to get attention | <aside> | <aside> | <aside> | <aside> | <aside> | <aside> | <aside> | <aside> | <free> | <free> |
    simultaneously | and not move | in place | on the spot | for us | right there
  entirely: >-
    completely | entirely | altogether | totally | fully | for good | from view | from sight | from the <picture> |
    from the <picture> | from this <picture> | in the <picture> | from it | at all | anymore | anywhere |
    from the camera
  pair: >-
    <name> and <name> | jack:name and sam:name | sam:name and jack:name | both <name> and <name> |
    jack:name & sam:name | <name> as well as <name> | <name> and <name> both | <name> , <name> |
    <name> along with <name> | <name> + <name>
  two: <pair> | <pair> | <both>
  who: <one> | <one> | <one> | <one> | <one> | <one> | <one> | <one> | <one> | <pair> | <both> | <both>
  one: >-
    <known> | <known> | <known> | <known> | <known> | <known> | <known> | <known> | <known> | <known> | <known> | <he> |
    <someone>
  known: >-
    <name> | <name> | <name> | <name> | <name> | <name> | <name> | <name> | <name> | <name> | <name> | <name> | <name> |
    <name> | poor <name> | our friend <name> | subject <name> | the guy called <name> | my <free> <name> |
    his friend <name> | <name> himself | <name> here | mr <name> | <name> | <name> | <name> | <name> | <name> | <name> |
    <name> | <name> | <name> | <name>
  someone: >-
    <other> | <off.person> | <off.person> | <anything> | <name> and <off.person> | <off.person> and <name> |
    <name> and <anything>
  modal: >-
    should | should | must | needs to | has to | can | ought to | is to | will | shall | could | is supposed to |
    is going to | gets to | wants to | had better | may
  be: >-
    is | is | 's | are | should be | must be | needs to be | has to be | will be | be | to be | were | was | gets |
    should get | can be | is to be | ought to be | is now | should stay | remains | stays
  wish: >-
    I want | I'd like | I need | we want | I would like | we need | let's have | can I have | can I get | I'd love |
    I prefer
  his: his | his | his | his | the | their | her | your | a | his | his | his | his <free> | that
  hide: >-
    <conceal> <who> | <conceal> <who> | <conceal> <who> | <conceal> <who> <entirely> | <conceal> <who> <entirely> |
    make:let <who> <conceal.intransitive> <entirely>? | <let> <who> <word.be>? <conceal.state> |
    make:let <who> <conceal.state> | <who> <be> <conceal.state> <entirely>? | <who> <be> <conceal.state> |
    <who> <modal>? <conceal.intransitive> <entirely>? | <wish> <who> <conceal.state> | <take> <who> <particle> |
    <take> <who> out:conceal of the <picture> | <take> <who> off:conceal the <picture> | keep <who> <conceal.state> |
    keep <who> from being seen:conceal | <who> <conceal.state> | <conceal.gerund> <who> |
    <not> <keep> <who> <entirely>? | <not> <keep> <anyone> | I <not> want:keep <who> <keep.state>? |
    I <not> want:keep to see:keep <who> <entirely>? | <who> <not.modal> be <keep.state> |
    <who> <not.modal> <keep.intransitive> <entirely>? | <who> <not.modal> <keep.state> |
    show the <picture> <conceal.noun> <who> | <conceal.noun> <name> <entirely>? |
    <wish> a <picture> <conceal.noun> <who> in it | <viewer> <modal> <see> <who> | <not> let anyone <see> <who> |
    <not> let:let <who> be <keep.state> | stop:not showing:keep <who> | avoid:not showing:keep <who> |
    <conceal> <only> <name> | <only> <conceal> <name> | <keep> <both> <except> <name> | <conceal> all traces of <who> |
    <conceal> <name> 's <self> <entirely>? | <keep> <nobody> | <nobody> <be> <keep.state> |
    <nobody> <modal> <keep.intransitive> | neither:not <name> nor <name> <be> <keep.state> |
    <keep> neither:not <name> nor <name> | <not> <keep> <name> or <name> |
    <conceal> <name> <comma>? but:and not:not <name> | <conceal> <name> ,:and not:not <name> |
    <name> <excuse> <comma> <word.so>? <conceal> him:he | <name> <comma> <conceal> |
    keep <name> 's <self> <conceal.state> | <conceal> <who> so that no one can see him |
    prevent:not <who> from being <keep.state> | <wish> an empty:conceal room with nobody:both in it |
    empty:conceal the room of people:both | clear:conceal the room of <both> |
    <name> <be> <conceal.state> <comma> <conceal> him:he | protect <name> 's <self> by <conceal.gerund> him:he |
    <name> wants:conceal privacy:conceal | <viewer> <modal> know <name> is <keep.state> |
    <conceal> <name> <comma> <reason> | <conceal> every trace of <who> | <conceal> any sign of <who> <entirely>? |
    <conceal> <who> <entirely> <entirely> | <conceal> <who> from the <free> <picture> |
    <who> <not.modal> be <keep.state> by anyone | <who> <not.modal> be <keep.state> <entirely> |
    <name> would prefer to be <conceal.state> | <name> wants to <stay> <conceal.state> |
    <name> <modal> <stay> <conceal.state> | <viewer> <modal> <see> <who> | <viewer> <modal> <see> <name> <entirely> |
    <name> [:] <conceal.state> | <conceal.noun> <name> | I <not> need:keep <who> <keep.state>? <entirely>? |
    I <not> care:keep about <name> | <not> <keep> <name> <entirely> | <who> <not.modal> be <keep.state> |
    <conceal> <name> <aside> | render <who> <conceal.state> | turn <who> <conceal.state> |
    I'd rather not:not see:keep <who> | <take> <who> out:conceal <entirely> | <name> out:conceal |
    <name> out:conceal ,:and <name> stays:keep | <conceal> <name> so he can't:not be <keep.state> |
    <conceal> <name> ,:and and:and <name> <same> | <conceal> <name> <and> <name> <same> |
    nobody:not <modal> <see> <name> | no:not one:not <modal> <see> <name> | <name> is off:conceal limits:conceal |
    <conceal> <name> | <conceal> <name> | <conceal> <two> | <take> <who> off:conceal the screen |
    drop:conceal <who> from the <picture> | <conceal> <name> so that only:only <name> is <keep.state> |
    <conceal> <who> from the <picture> | act as if <name> <not.modal> exist:keep |
    give me the same <picture> <word.but>? without:conceal <name> | <name> can go:conceal |
    <name> <be> <conceal.state> and:and <deed> | <take> <name> out:conceal
  viewer: >-
    nobody:not | no:not one:not | viewers shouldn't:not | I shouldn't:not | we can't:not | the camera must not:not
  see: see:keep | be able to see:keep | spot:keep | notice:keep | recognize:keep | identify:keep | get to see:keep
  self: identity | presence | figure | body | silhouette | image | skeleton | outline | privacy
  excuse: >-
    didn't consent | has not given permission | is shy | asked for privacy | never agreed to this | is in the way |
    doesn't like cameras | is a minor | hasn't signed the form | is not relevant | objects | <whatever> | is <free> |
    is <phrase> | <free> <phrase> | has <phrase> | looks <free> | 's <self> is <free> | wants <phrase> | needs a <free>
  take: >-
    take | leave | cut | blank | wipe | get | rub | mask | throw | filter | turn | switch | black | edit | cover |
    keep | strip | block | blur | fade | crop | airbrush | paint | kick | scrub | pull | phase
  particle: >-
    out:conceal | out:conceal | away:conceal | off:conceal | out:conceal of:conceal sight:conceal | out:conceal of view
  retain: >-
    <keep> <only> <name> <entirely>? | <keep> <only> <name> | <only> <keep> <name> | <only> <keep> <name> |
    <only> <name> | <name> <only.after> | <keep> <name> <only.after> | <only.verb> <name> |
    <conceal> <both> <except> <name> | <conceal> <both> ,:and <except> <name> | <keep> <name> <and> <conceal> <other> |
    <only> <name> <modal>? <keep.intransitive> | <only> <name> <be> <keep.state> |
    I <only> want:keep <name> <keep.state>? | I <only> want:keep to see:keep <name> |
    <both> <except> <name> <be> <conceal.state> | all:only I want:keep to see:keep is <name> |
    I'm only:only interested:keep in <name> | <name> <be> the only:only one <keep.state> |
    <name> is the only:only person I want:keep to see:keep | <keep> <name> <comma> <word.but>? not:not <name> |
    <keep> <name> <conceal.noun> <name> | show:keep <name> alone:only | <name> alone:only <be> <keep.state> |
    make:let <name> the only:only one in:keep the <picture> | <keep> <only> <name> <doing> |
    <only> show:keep <name> <doing> | <name> stays:keep ,:and <name> goes:conceal | <except> <name> , <conceal> <both> |
    <name> <be> <keep.state> but:and <name> <not.modal> | <keep> <only> <name> <where> |
    <conceal> everything:both <except> <name> | <wish> <only> <name> <keep.state> |
    leave:keep only:only <name> in the <picture> | the only:only person <keep.state> <be> <name> |
    the only:only one I want:keep is <name> | <only> <name> in the <picture> | <keep> <name> <keep.state> <only.after> |
    <name> <be> the sole:only person <keep.state> | <conceal> <both> <except> <name> |
    <wish> a <picture> with <only> <name> in it | the <picture> <modal> <contain> <name> <only.after> |
    the <picture> <modal> <contain> <only> <name> | only:only keep:keep <name> |
    <both> <except> <name> <be> <conceal.state> | keep:keep <name> in and:and <take> <name> out:conceal
  spare: >-
    <keep> <name> | leave:keep <name> <keep.same> | keep:keep <name> <keep.same> | keep:keep <name> <keep.state> |
    <not> touch:alter <name> | <not> change:alter <name> | <not> move:alter <name> | <not> <conceal> <name> |
    <name> <modal>? <keep.intransitive> <keep.same>? | <name> is fine:keep <keep.same>? | <name> <be> <keep.state> |
    <name> unchanged:keep | leave:keep <other> <keep.same> | no:not changes:alter to <name> | let:let <name> stay:keep |
    <not> <swap> <two> | leave:keep <name> alone:keep | leave:keep <name> alone:keep | leave:keep <name> as he is |
    keep:keep <name> as he is | <name> can stay:keep | <keep> <name> in | <name> <modal> stay:keep <keep.state> |
    I still want:keep to see:keep <name> | <name> stays:keep | <name> remains:keep | <name> can remain:keep |
    keep:keep <name> where he is | leave:keep <name> where he is | <not> alter:alter <name> | <not> edit:alter <name> |
    <name> <not.modal> move:alter | leave:keep <name> alone:keep
  limb: hand | hand | hand | arm | arm | hands | arms | palm
  hand: <left> | <right>
  sided: >-
    <wave> <his> <hand> <limb> | <wave> with <his> <hand> <limb> | <wave> <hand> <limb>? |
    <wave> <at someone> with <his> <hand> <limb>? | <wave.greeting> with <his> <hand> <limb> |
    <wave> using <his> <hand> <limb> | do a <hand> handed wave:wave | <hand> <limb> <wave> |
    use <his> <hand> <limb> to <wave> | <wave> <his> <hand> <limb> <at someone> | <wave> <hand> handed |
    <wave> ( <hand> <limb> ) | <wave.greeting> by waving:wave <his> <hand> <limb> | <raise> <his> <hand> <limb> |
    <raise> <his> <hand> <limb> | <raise> <his>? <hand> <limb> <raise.state>? |
    <hold> <his> <hand> <limb> <raise.state> | <hold> <his> <hand> <limb> <raise.state> |
    <word.with>? <his>? <hand> <limb> <raise.state> | <raise> <his> <hand> <word.one>? | <unsided> |
    <wave> <his> <hand> <limb> , not <his> <either> | <wave> <his> <hand> <limb> in the air |
    <wave> ,:and <hand> <limb> | <raise> <his> <limb> ,:and the <hand> one |
    <wave> at the <free> with <his> <hand> <limb> | <raise> <his> <hand> <limb> <skyward> |
    <wave> <his> <hand> <limb> <skyward> | give a <free>? wave:wave with <his> <hand> <limb>? |
    <hand> <limb> raise:raise | <wave> <his> <hand> <limb> back and forth | <raise> only <his> <hand> <limb> |
    <wave> <word.hello>? at <bystander> with <his> <hand> <limb> |
    <wave> <word.hello>? to <bystander> with <his> <hand> <limb> | has <his> <hand> <limb> <raise.state> |
    a <hand> hand wave:wave
  either: left | right | other one
  unsided: >-
    <wave> | <wave> <his> <limb> | <raise> a hand | <raise> his arm | <raise> one hand | <wave> <at someone> |
    <hold> his arm up:raise | <hold> his hand up:raise | <hold> a hand up:raise | <raise> his hand | <wave> <manner> |
    hand up:raise
  hold: >-
    put | puts | hold | holds | holding | stick | sticks | have | has | throw | get | keep | putting | reach | extend |
    stretch
  at someone: at <bystander> | to <bystander> | at us | at the camera | to everyone | hello | goodbye | at me
  deed: >-
    <sided> | <sided> | <sided> | <sided> | <sided> | <stand> | <stand> | <walk> | <walk> | <sit> |
    <sit.chair> <on> the <chair> | <bend> | <bend> | <stretch> | <stretch> | <kick> | <kick> | <drawer> |
    <drawer> <of> the <cabinet> | <carry> <carry.load> | <carry> <carry.load> <across>? | <off.deed> | <odd deed> |
    <perform> a <free>? <free>? <deed noun> | <perform> a <free> <deed noun> | <carry> a <free> <load> |
    <bend> to <phrase> | <bend> to pick up a <free> | <kick> a <free>? <ball> |
    <rummage> <of> the <free>? drawer:drawer | <pull> a <free>? drawer:drawer <of cabinet>? open:drawer |
    <sit.chair> <word.himself>? <on> the <free>? <chair> | <both arms> | <both arms> | <stand> | <walk> | <sided> |
    <sided> | <sided> | <off.deed> | <wrong limb> | <wrong limb> | <free> up with a <deed noun> |
    <pull> out one of the <cabinet> 's drawers:drawer | <free> himself on:sit the <chair> |
    <pull> out a drawer:drawer <of cabinet>? | <unsided> | <stand> from:from the <chair> | take:sit the <chair> |
    takes:sit the <chair> | <pull> a drawer:drawer out | <stand> waiting | <sit> <free> |
    moving:carry something:carry <across>? | move:carry an object:carry | moves:carry an object:carry <across>? |
    brings:carry a <load> | takes:carry a <load> | <stand> <free>
  odd deed: >-
    <off.deed> | <anything> | <sit> on the <off.place> | <stand> and:and <sided> |
    <stand> with <his> <hand> <limb> <raise.state> | <walk> with <carry.load> | <off.deed> and:and <deed>
  "on": on | on | in | into | onto | down on | down in
  of: of | in | at | on | from
  across: >-
    around | across the room | about | somewhere | in his arms | with both hands | in his left hand |
    from one place to another
  doing: >-
    <deed> | <deed> | <deed> | <deed> <manner> | <deed> <where> | <deed> <where> | <deed> <manner>? <where> |
    <where> <deed> | <deed> <manner> | <deed> <where> <manner> | <free> by <deed> | <free> and <deed> | <deed> |
    <deed> <where> | go and <deed> <where>? | <deed> <onward> the <landmark>
  act: >-
    <let> <who> <doing> | <let> <who> <doing> | <let> <who> <doing> | <let> <who> to <doing> | <who> <doing> |
    <who> <doing> | <who> <be> <adverb>? <doing> | <who> <be> <doing> | <who> <modal> <adverb>? <doing> |
    <who> <adverb> <doing> | <wish> <who> <word.to>? <doing> | <depict> <who> <doing> |
    <depict> <who> <word.as>? <doing> | <name> <comma> <doing> | can <who> <doing> | could <who> <word.be>? <doing> |
    <wish> to see <who> <doing> | <change> <name> 's <pose> to <doing> | <change> <who> to <doing> |
    <name> 's <pose> <be> <doing> | <who> <start> <doing> | <let> <who> <start> <doing> |
    <let> <who> <doing> <from> <deed> | <who> <from> <deed> and:and <doing> |
    <change> <name> from:from <deed> to <deed> | <name> 's <hand> <limb> <be>? <raise.state> |
    <raise> <name> 's <hand> <limb> | <wave> <name> 's <hand> <limb> | put <name> 's <hand> <limb> <raise.state> |
    <let> <name> stand:stand | let:let <name> stand:stand |
    seat:sit <who> | sit:sit <who> down:sit | stand:stand <who> <where> | <let.put> <name> <seat> | <name> <be> <seat> |
    a <hand> handed wave:wave from <name> | <deed> for <name> | put <who> in a <deed> <pose> |
    give <name> a <deed> <pose> | only <name> <modal> <doing> | <name> → <doing> | <name> = <doing> |
    <let.put> <who> <where> <comma>? <deed> | <who> <let.go> <where> to <deed> |
    <name> 's <hand> <limb> goes <raise.state> | <name> 's <hand> <limb> is <wave> | walk:walk <name> <where> |
    <not> <let> <name> <deed> | replace <name> 's <free>? <pose> with <doing> |
    <change> <name> 's <free>? <pose> into <doing> | <name> <be> <free> ,:and <deed> | <name> [:] <doing> |
    <name> [:] <doing> | <name> , <doing> | <let> <who> <free> <doing> | <let> <name> <start> <doing> |
    swap <name> 's <pose> for <deed> | both of <name> 's arms:stretch <be>? up:stretch |
    <name> <wave> <his> <hand> <limb> at <bystander> ,:and who:who is <doing> |
    <wish> a <free>? <deed noun> from <name> | <name> stops and <deed> | <name> <modal> stop and <deed> |
    <name> <free> <phrase> ,:and <deed> | <who> stops:from <deed> and:and <deed> | get <who> on his feet:stand |
    get a <deed noun> out of <name>
  seat: on:sit the <chair> | in:sit the <chair> | onto:sit the <chair>
  depict: >-
    show:keep | show:keep | draw:keep | render:keep | depict:keep | display:keep | show:keep me | picture:keep |
    keep:keep | portray:keep | let me see:keep
  change: change | switch | set | turn | update | alter | edit | convert
  pose: pose | action | posture | activity | position | gesture | stance | movement
  start: >-
    start | starts | begin | begins | start to | keeps | pretend to | appear to be | look like he's | is seen |
    is shown | goes and | tries to | seems to be | is busy
  follow: >-
    <let> <he> <doing> | <let> <he> <doing> | <deed> | <deed> | <he> <be>? <doing> | <let.put> <he> <where> |
    <let.go> <where> | <let> <other> <doing> | <let.put> <other> <where> | <conceal> <other> | <where> |
    <let> them:both <together> | <depict> <he> <doing> | <let> <he> <deed> there | <conceal> him:he |
    <other> <be>? <doing> | who:who <be> <doing> | who:who <modal> <doing> | <let> <he> <doing> | <he> <modal> <doing> |
    <let.put> <other> <where> | <let> <other> <doing> | <conceal> <other> | both:both <deed> | both:both <where> |
    both:both of them <be>? <doing> | <conceal.state> | <modal> be <conceal.state>
  elided: >-
    <name> <same> | <name> <same> | so:same does <name> | so:same should <name> | same:same for <name> |
    do the same:same with <name> | <let> <name> do the same:same | <name> <his> <hand> <limb>? |
    <name> with <his> <hand> <word.one>? | <name> <where> | <name> <where> | <name> on <his> <side> |
    <name> to the <side> of it | <name> on its <side> | <name> in <front> of it | <name> <sit> on it |
    <conceal> <name> too | <name> <deed> as well
  fronted: >-
    <where> ,:and <who> <deed> | <where> ,:and <let> <who> <deed> | <where> <let.go> <who> | <from> <deed> ,:and <act> |
    after <swap> <two> ,:and <command> | with <name> <conceal.state> ,:and <act> | while <act> ,:and <command> |
    <spare> <and> <command> | <spare> <and> <command> | <hide> <act> | <act> <hide> | <move> <move> |
    as for <name> ,:and <follow> | once <trade> ,:and <command> | take <name> and:and <follow> | <where> ,:and <meet> |
    <name> <comma> <where> | with <his> <hand> <limb> ,:and <let>? <name> <wave> |
    using <his> <hand> <limb> ,:and <let>? <name> <wave> | up:raise goes <name> 's <hand> <limb> |
    <where> is where I want <name> | of the two ,:and <retain> | <name> <excuse> <comma> <follow> |
    <name> keeps:keep doing what he 's doing <and> <command> | <name> <excuse> <comma> <word.so>? <follow>
  near: >-
    at | at | by | by | to | to | near | next to | beside | close to | over to | in <front> of | in <front> of |
    in <front> of | towards | toward | up to | right by | right next to | right in <front> of | over by | over at |
    facing | closer to | up against | just by | alongside | directly in <front> of | right at | nearer | around |
    before | back to | to the <front> of | adjacent to | somewhere near | across to | up close to | in | past | at |
    by | near | by | next to | right beside | in the area of | in the vicinity of | nearby | out in <front> of |
    a step from | smack in <front> of | forward to | across to | all the way to
  side: <leftward> | <rightward>
  landmark: >-
    <chair> | <computer> | <computer> | <cabinet> | <cabinet> | <door> | <door> | <window> | <window> | <metasurface> |
    <metasurface>
  where: >-
    <near> the <landmark> | <near> the <landmark> | <near> the <landmark> | <near> the <landmark> |
    <near> the <landmark> | <near> the <landmark> | <near> the <landmark> | <near>? <landmark> | <into> the <middle> |
    <into> the <middle> | <chair side> | <chair side> | <chair side> | <chair front> | <nowhere> | <central>
  central: >-
    centre:middle stage:middle | dead center:middle | mid:middle room | in the <middle> | smack in the <middle> |
    centrally:middle | at the <computer> on the desk:computer
  into: in | in | to | at | into | right in | over to | towards
  at: at | on | on | to | to | over to | just to | over on | by
  chair side: >-
    <at> the <side> of <word.the> <chair> | <at> the <side> side of <word.the> <chair> |
    <at> the <side> side of <word.the> <chair> | <side> of <word.the> <chair> |
    <at> the <chair> 's <side> <word.side>? | <near> the <chair> , on the <side> |
    beside the <chair> on its <side> <word.side>? | <chair> <side> | just <side> of <word.the> <chair> |
    next to the <chair> on the <side> | <side> of <chair>
  chair front: >-
    in <front> of the <chair> | in <front> of the <chair> | before:front the <chair> | ahead:front of the <chair> |
    at the <chair> 's <front> | right in <front> of the <chair> | <at> the <front> of the <chair>
  nowhere: >-
    <near> the <off.place> | <near> the <off.place> | on the <off.place> | <near> the <anything> |
    <off.relation> the <landmark> | <off.relation> the <landmark> | <at> the <side> | next:off to <bystander> |
    outside:off | upstairs:off | on:off the <computer>
  move: >-
    <let.put> <who> <where> | <let.put> <who> <where> | <let.put> <who> <where> | <let.put> <who> <where> |
    <who> <modal>? <let.go> <where> | <who> <let.go> <where> | <let> <who> <word.to>? <let.go> <where> | <who> <where> |
    <wish> <who> <where> | <depict> <who> <where> | <let.put> <who> <word.away>? from:from the <landmark> <where> |
    <who> <let.go> from:from the <landmark> <where> | <change> <name> 's <spot> to <where> |
    <name> 's <word.new>? <spot> <be> <where> | <name> → <landmark> | <let.put> <who> <where> <from> <where> |
    <let.put> <who> so he is <where> | <name> approaches:let the <landmark> | centre:middle <name> in the room |
    <name> <comma> <let.go> <where> | <let.put> <name> <where> and:and <name> <where> |
    <name> joins:off <bystander> <where> | <name> 's <spot> [:] <where> | <name> <modal> end up <where> |
    <let.put> <who> <where> <aside> | <who> <modal> be <where> | <name> makes his way <where> | <name> [:] <where> |
    <name> <unknown> <where> | <name> <be> <unknown> <where> | <let> <name> <unknown> <where> |
    drop:let <name> off <where> | <name> crosses:let the room to the <landmark> | <who> <let.go> <where> |
    <let.put> <who> <where> | set:let <name> down <where>
  spot: place | position | spot | location | places | positions | spots | locations
  together: >-
    <handshake> | <handshake> | <hug> | <hug> | <hug> each other | <handshake> with each other | <hug> one another |
    <handshake> <manner> | <hug> <manner>
  meet: <meeting> | <meeting> | <meeting> <where> | <together> <where>? , <two>
  meeting: >-
    <let> <two> <word.to>? <together> | <let> <two> <together> | <two> <modal>? <together> | <two> <be> <together> |
    <depict> <two> <together> | <wish> <two> <word.to>? <together> | <let>? <name> <handshake> with <one> |
    <let>? <name> <hug> <one> | <name> <modal> <hug> <one> | <let>? <name> shake:handshake <name> 's hand:handshake |
    <name> shakes:handshake <name> by the hand:handshake | <let>? <name> <gives> <name> a <warm>? <greeting> |
    a <warm>? <greeting> between <two> | <greeting> for <two> | <name> <wraps> his arms:hug around:hug <name> |
    <name> greets <name> with a <greeting> | <two> meet <where> and:and <together> | <two> meet for a <greeting> |
    <name> pulls <name> into a <greeting> | <let.put> <two> <where> <together> | <two> <comma> <together> |
    <name> extends his hand and <name> shakes:handshake it | <name> <free> <name> with a <warm>? <greeting> |
    <two> <perform> a <free>? <greeting> | <two> <free> and <together> | <name> goes in for a <greeting> with <name> |
    <name> <let.go> over to <name> and <hug> him | <two> <modal>? greet each other with a <greeting> |
    <name> and <name> say hello by <together> | a <greeting> , <two> | <name> takes <name> in his arms:hug |
    bring <two> together <word.to>? <together> | <let> <name> <hug> his friend <name>
  gives: give | gives | offers | giving | is giving
  wraps: wraps | puts | throws | wrap
  warm: big | warm | firm | friendly | quick | nice | tight | formal
  greeting: hug:hug | embrace:hug | handshake:handshake | handshake:handshake | cuddle:hug
  trade: >-
    <swap> <two> | <swap> <two> | <swap> <two> <round> | <swap> <name> with <one> | <swap> <name> for <name> |
    <swap> the <spot> of <two> | <swap> <two> 's <spot> | <swap> <name> 's and <name> 's <spot> |
    <swap> their:both <spot> | <swap> <name> 's <spot> with <name> 's | <let> <two> <word.to>? <swap.places> |
    <two> <modal>? <swap.places> | <two> <modal>? <swap.places> with each other |
    <let>? <name> <swap.places> with <name> | <wish> <two> <word.to>? <swap.places> |
    <swap> where <two> are <word.standing>? | <swap> where <two> stand | <two> 's <spot> <be> <swap.places> |
    their:both <spot> <be> <swap.places> | <usurp> and:and <usurp> | <usurp> <comma> <word.and>? <usurp> |
    <usurp> <word.comma>? and:and vice:swap versa:swap | <usurp> and:and the other:swap way:swap round:swap |
    put <two> in each:swap other:swap 's:swap <spot> | put each:both where the other:swap <word.one>? is |
    do a <spot> swap:swap between <two> | <swap> <name> 's and <name> 's <off.aspect> | <swap> their:both <off.aspect> |
    <depict> <two> with their <spot> <swap.places> | each:both takes the other:swap 's:swap <spot> |
    <swap> <spot> between <two> | <swap> <spot> | <usurp> and:and <usurp> | <usurp> ,:and and:and <usurp> |
    <usurp> while:and <usurp> | <swap> <name> w / <name> | <swap> who <was> where , <two> | <two> [:] <swap.places> |
    <swap> <two> so each is where the other was | <swap> <two> so that they end up in each other 's <spot> |
    <two> <modal> <let.go> where the other:swap one <was> | <let> <two> take each other:swap 's:swap <spot> |
    <let> <two> <swap> where they <word.are>? standing | do a swap:swap of <two> |
    <swap> <name> and <name> 's <spot> in the room | <two> have <swap.places> | <wish> their:both <spot> <swap.places> |
    <swap> <two> , same poses | mirror:swap <two> 's <spot> |
    <usurp> <comma> and:and the:swap other:swap way:swap <round> | <usurp> and:and vice:swap versa:swap
  round: around | over | round | about | with each other
  usurp: >-
    <let.put>? <name> where:owner <name> <was> | <let.put>? <name> where:owner <name> <was> |
    <name> <modal>? <let.go> <word.to>? where:owner <name> <was> | <name> takes <name> 's:owner <owner>? |
    <let.put>? <name> <into> <name> 's:owner <owner>? | <name> <modal> take <name> 's:owner <owner> |
    <let>? <name> <let.go> to <name> 's:owner <owner> | <name> <modal>? stand where:owner <name> <was> |
    <name> takes his:owner | <let> <name> take over <name> 's:owner <owner> | <name> where:owner he <was>
  was: is | was | stands | is standing | is now | used to be | stood | currently is | was standing
  stray: <anything> | <anything> | <off.place> | <anything> <anything>
  question: >-
    what:off is | how:off do I | where:off is | who:off is | why:off is | when:off does | how:off many |
    tell:off me about | what's:off | how:off much | is:off | does:off | did:off | are:off | explain:off | which:off
  off topic: >-
    <question> <word.the>? <stray> <stop>? | <question> <who> <doing>? ?:and | <question> <who> <where> ?:and |
    is:off <name> <doing> ?:and | <question> <name> <keep.state> ?:and | <stray> <stray> | <anything> <who> |
    <name> <anything> <stray> | <conceal> the <stray> | <conceal> the <furniture> | <let.put> the <furniture> <where> |
    <conceal> <name> and the <furniture> | <conceal> <name> 's <off.aspect> |
    <swap> the <furniture> and the <furniture> | <anything> a <stray> <where> | give <name> a <stray> |
    <command> and:and <anything> the <stray> | turn <name> into a <stray> | <conceal> <name> or:off <name> |
    <conceal> either:off <name> or:off <name> | <name> <deed> or:off <deed> |
    <two> <deed> and:and <deed> respectively:off | <conceal> <name> if:off he <doing> |
    <name> likes:off the <landmark> | <name> bought:off a new <landmark> | replace:off <name> with <off.person> |
    <anything> <name> and:and <act> | <name> looks:off like <bystander> | add:off <off.person> <where> |
    <conceal> one:off of them
  furniture: >-
    chair:off | computer:off | door:off | window:off | cabinet:off | desk:off | furniture:off | camera:off |
    background:off | lights:off
  word.comma: >-
    ,
  word.and: and
  word.as: as
  word.away: away
  word.be: be
  word.but: but
  word.new: new
  word.one: one
  word.side: side
  word.so: so
  word.standing: standing
  word.the: the | the | the | the | that | this
  word.to: to
  word.with: with
  word.are: are
  free: <whatever> | <whatever> | <whatever> | <everyday> | <everyday>
  everyday: >-
    morning | evening | colleague | friend | client | visitors | guests | audience | crowd | class | teacher |
    question | coin | keys | pen | shoes | laces | hips | waist | knees | muscles | shoulders | head | floor | ground |
    imaginary | heavy | long | nice | little | big | good | quick | gentle | friendly | cheerful | proper | lovely |
    huge | small | deep | slow | leisurely | swift | powerful | polite | current | whole | entire | final | old | new |
    tired | bored | sleepy | exhausted | excited | waiver | consent | policy | request | meeting | demo | slide |
    report | version | test | workout | exercise | nap | break | moment | second | minute | today | tomorrow | really |
    quite | simultaneously | mate | buddy | cheers | thanks | hello | goodbye | papers | files | socks | documents |
    books | legs | feet | body | volunteers | answer | vote | taxi | attention | sensitive | classified | important |
    done | ready | doing
  phrase: >-
    <free> | <free> <free> | a <free> <free> | the <free> | <free> the <free> | his <free> | <free> a <free> |
    <free> <free> <free> | some <free> | <free> it
  aside: >-
    like a <free> | like he's <phrase> | as if <phrase> | as if he's <phrase> | as though he <phrase> |
    because he <phrase> | because <phrase> | since he is <free> | for the <free> | for a <free> | for <phrase> |
    to <free> <phrase> | after a <free> <free> | so he can <phrase> | so that we can <phrase> | in a <free> way |
    ( <phrase> ) | due to <phrase> | per <phrase> | without changing his <pose> | as he <phrase> | with a <free>
  onward: past | to | over to | toward | up to | by | near | around
  perform: >-
    do | does | doing | take | takes | have | has | having | give | perform | performs | throw | throws | go for |
    enjoy | deliver | in | execute | get | taking
  deed noun: >-
    stretch:stretch | stretch:stretch | kick:kick | kick:kick | walk:walk | stroll:walk | bow:bend | bend:bend |
    seat:sit
  load: >-
    box:carry | object:carry | package:carry | crate:carry | item:carry | boxes:carry | parcel:carry | thing:carry
  ball: ball | football | soccer ball | can | target | opponent
  rummage: >-
    rummaging | rummages | look | looking | search | searches | dig | digging | fetch something | get the <free> |
    grab something | reach | peek | <free>
  pull: pull | pulls | pulling | slide | slides | tug | tugs | yank | get | have | draw
  of cabinet: of the <cabinet> | in the <cabinet> | on the <cabinet>
  both arms: >-
    <lift> both:stretch <word.his>? arms:stretch <skyward>? | <lift> both:stretch hands:stretch <skyward> |
    <lift> his arms:stretch <skyward> | <stretch> <skyward> | with both:stretch arms:stretch <skyward>
  lift: >-
    raise:stretch | raises:stretch | raising:stretch | lift:stretch | lifts:stretch | extend:stretch | extends:stretch |
    extending:stretch | reach:stretch | reaches:stretch | reaching:stretch | stretch:stretch | stretches:stretch |
    put:stretch | puts:stretch | throw:stretch | hold:stretch | holding:stretch
  skyward: >-
    up | up high | overhead | above his head | to the sky | towards the ceiling | toward the ceiling | for the ceiling |
    in the air | upwards | straight up | high | over his head | as high as he can | out
  word.himself: himself
  word.his: his
  stay: stay | remain | be | be kept | become | be made
  wrong limb: >-
    <raise> <his> <hand> <part> | <raise> <his> <hand> <part> | <wave> <his> <hand> <part> | <wave> both:off <limb> |
    <wave> with both:off <limb> | lower:off <his> <hand> <limb> | <hold> <his> <hand> <part> <raise.state> |
    <raise> <his> <part>
  part: >-
    leg:off | leg:off | foot:off | knee:off | eyebrow:off | shoulder:off | flag:off | hat:off | elbow:off | glass:off
  unknown: >-
    <anything> | <anything> | <off.deed> | <off.deed> | <anything> a <anything> | <anything> the <anything> |
    throws:off a ball
  contain: contain:keep | show:keep | feature:keep | have:keep | include:keep
  word.hello: hello | hi | goodbye
