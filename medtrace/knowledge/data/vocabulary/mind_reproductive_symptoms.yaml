# Model-written; not reviewed by a clinician.
depressed_mood:
  name: Depressed mood
  kind: symptom
  background: 0.04
  synonyms: [feels sad, sadness, feeling down, low mood, feels depressed, sad mood, appears sad, appears depressed,
    unhappy, dysphoria, dysphoric, feels blue, down in the dumps, gloomy, miserable, depressive symptoms,
    depressed affect, been sad, despondent]
  denials: [euthymic]

anhedonia:
  name: Anhedonia
  kind: symptom
  background: 0.015
  hpo: HP:0012154
  synonyms: [loss of interest, no longer enjoys, does not enjoy, no longer interested, decreased interest,
    lack of interest, little interest, loss of pleasure, no pleasure, used to enjoy, previously enjoyed,
    gave up hobbies, stopped hobbies, once enjoyed]
  denials: [still enjoys, continues to enjoy]

guilt:
  name: Guilt or worthlessness
  kind: symptom
  background: 0.01
  synonyms: [guilt, guilty, worthless, blames himself, blames herself, self blame, feels like a failure,
    feels like a burden, feels useless, bad mother]

hopelessness:
  name: Hopelessness
  kind: symptom
  background: 0.006
  hpo: HP:5200271
  parent: depressed_mood
  synonyms: [despair, no hope, no future, life is pointless, life is meaningless, helplessness]

low_self_esteem:
  name: Low self esteem
  kind: symptom
  background: 0.005
  hpo: HP:0031469
  synonyms: [poor self esteem, lacks confidence, low confidence, feels inadequate, feelings of inadequacy,
    feels inferior, socially inept, poor self image, self doubt]

tearfulness:
  name: Tearfulness
  kind: symptom
  background: 0.012
  hpo: HP:0033705
  synonyms: [crying spells, bursts into tears, cries easily, weepy, weeping, teary, cries for no reason,
    breaks down crying, sobbing, bouts of crying]

suicidal_ideation:
  name: Suicidal thoughts
  kind: symptom
  background: 0.01
  hpo: HP:0031589
  synonyms: [suicidal, suicidal ideation, thoughts of suicide, thoughts of death, wants to die, better off dead,
    wishes dead, kill himself, kill herself, ending life, life not worth living, thoughts of self harm,
    threatens suicide]

irritability:
  name: Irritability
  kind: symptom
  background: 0.035
  hpo: HP:0000737
  synonyms: [irritable, short tempered, easily annoyed, snaps at family, snaps at coworkers, cranky, grumpy,
    easily angered, easily frustrated, irritable mood]

mood_swings:
  name: Mood swings
  kind: symptom
  background: 0.01
  hpo: HP:0000712
  synonyms: [labile mood, emotional lability, mood lability, labile affect, moody, ups and downs, unstable mood,
    mood fluctuates, highs and lows, mood changes]

poor_concentration:
  name: Poor concentration
  kind: symptom
  background: 0.025
  hpo: HP:0031987
  synonyms: [difficulty concentrating, unable to concentrate, cannot concentrate, decreased concentration,
    impaired concentration, difficulty focusing, unable to focus, cannot focus, hard to concentrate,
    problems concentrating, mind goes blank]

leaden_paralysis:
  name: Leaden paralysis
  kind: symptom
  background: 0.0005
  hpo: HP:5200267
  synonyms: [limbs feel heavy, arms and legs heavy, heavy as lead, leaden]

mood_reactivity:
  name: Mood reactivity
  kind: symptom
  background: 0.0006
  synonyms: [mood brightens, cheers up briefly, mood improves with positive, mood lifts]

seasonal_mood_pattern:
  name: Winter pattern of low mood
  kind: symptom
  background: 0.0005
  synonyms: [every winter, each winter, previous winters, last winter similar, improves in spring, seasonal pattern,
    winter months]

elevated_mood:
  name: Elevated mood
  kind: symptom
  background: 0.004
  synonyms: [euphoria, euphoric, elated, elation, expansive mood, on top of the world, never felt better,
    unusually cheerful, overly happy, feels fantastic, feels amazing, extremely happy]

increased_energy:
  name: Increased energy
  kind: symptom
  background: 0.003
  synonyms: [full of energy, very energetic, more energetic, lots of energy, goal directed activity, very productive,
    more productive, increased productivity, many new projects, bursts of energy, boundless energy, excessive energy]

decreased_need_for_sleep:
  name: Decreased need for sleep
  kind: symptom
  background: 0.002
  hpo: HP:5200276
  synonyms: [does not need sleep, no need for sleep, needs little sleep, needs less sleep, not slept for days,
    stays up all night, rested despite little sleep, awake for days, despite sleeping only, without feeling tired,
    up all night working]

grandiosity:
  name: Grandiosity
  kind: symptom
  background: 0.003
  hpo: HP:5200270
  synonyms: [grandiose, inflated self esteem, special powers, special mission, chosen by God, delusions of grandeur,
    believes genius, save the world, change the world, self importance, superpowers, run for president]

reckless_spending:
  name: Spending sprees
  kind: symptom
  background: 0.0015
  parent: impulsivity
  synonyms: [shopping spree, excessive spending, maxed out credit, spent savings, spent thousands,
    spending money recklessly, expensive purchases, impulsive purchases, foolish investments, spent all money,
    buying expensive]

hypersexuality:
  name: Hypersexuality
  kind: symptom
  background: 0.002
  hpo: HP:5200321
  synonyms: [hypersexual, increased libido, increased sex drive, promiscuous, promiscuity, sex with strangers,
    sexual indiscretions, sexual advances]

impulsivity:
  name: Impulsivity
  kind: symptom
  background: 0.005
  hpo: HP:0100710
  synonyms: [impulsive, reckless, risky behaviour, risk taking, acts without thinking, poor impulse control]

functional_impairment:
  name: Decline at work
  kind: symptom
  background: 0.02
  synonyms: [lost job, fired from job, fired from work, missing work, stopped going to work, unable to work,
    poor work performance, declining work performance, quit job, dropped out of college, dropped out of school,
    trouble at work, cannot keep a job, job performance suffered, stopped attending classes, interferes with work,
    late for work]
  denials: [performs well at work, doing well at work]

school_difficulty:
  name: Poor school performance
  kind: symptom
  background: 0.01
  synonyms: [poor grades, failing grades, grades dropped, declining grades, failing classes, struggling in school,
    falling behind in school, poor academic performance, declining school performance, grades slipping, grades worsened,
    doing poorly in school, academic difficulties]
  denials: [good grades, doing well in school, straight A student]

social_withdrawal:
  name: Social withdrawal
  kind: symptom
  background: 0.01
  synonyms: [withdrawn, socially isolated, isolates himself, isolates herself, stays in room, stopped seeing friends,
    avoids friends, keeps to himself, keeps to herself, reclusive, locks himself in room, no longer socializes,
    rarely leaves room]

yearning_for_deceased:
  name: Yearning for the dead person
  kind: symptom
  background: 0.0008
  synonyms: [yearning, intense longing, misses wife, misses husband, preoccupied with deceased, cannot accept death,
    wishes to join, waves of grief, misses him terribly]

thoughts_of_harming_baby:
  name: Thoughts of harming the baby
  kind: symptom
  background: 0.0004
  synonyms: [harm the baby, hurt the baby, kill the baby, baby is evil, baby is possessed, harming infant,
    hurting her child]

poor_bonding:
  name: Poor bonding with the baby
  kind: symptom
  background: 0.0006
  synonyms: [no interest in baby, difficulty bonding, unable to care for baby, neglects the baby, detached from baby,
    not bonding]

premenstrual_timing:
  name: Symptoms before each period
  kind: symptom
  background: 0.002
  synonyms: [premenstrual, week before menses, week before period, days before menses, days before period, luteal phase,
    resolve with menses, prior to menses, before menstruation, resolve after period starts]

hallucinations:
  name: Hallucinations
  kind: symptom
  background: 0.012
  hpo: HP:0000738
  synonyms: [hallucinating, perceptual disturbances, responding to internal stimuli, internally preoccupied]

auditory_hallucinations:
  name: Auditory hallucinations
  kind: symptom
  background: 0.006
  hpo: HP:0008765
  parent: hallucinations
  synonyms: [hears voices, voices telling, voices in head, voices commenting, command hallucinations, hearing things,
    talking to himself, talking to herself, mumbling to himself, heard a voice, voices talking]

visual_hallucinations:
  name: Visual hallucinations
  kind: symptom
  background: 0.005
  hpo: HP:0002367
  parent: hallucinations
  synonyms: [seeing things, sees people not there, sees animals, seeing insects, sees bugs, sees spiders,
    seeing strangers, sees small children, seeing snakes]

tactile_hallucinations:
  name: Tactile hallucinations
  kind: symptom
  background: 0.0012
  hpo: HP:0033694
  parent: hallucinations
  synonyms: [formication, bugs crawling, insects crawling, ants crawling, bugs under skin, spiders crawling]

delusions:
  name: Delusions
  kind: symptom
  background: 0.007
  hpo: HP:0000746
  synonyms: [delusional, fixed false belief, false belief, convinced despite evidence, firmly believes, fixed belief]

persecutory_delusions:
  name: Persecutory delusions
  kind: symptom
  background: 0.005
  hpo: HP:5200415
  parent: delusions
  synonyms: [paranoia, paranoid, believes being watched, feels being watched, people watching him,
    being followed by someone, people following him, spying, spied on, plotting against, conspiracy, conspiring,
    trying to poison, people out to get, government tracking, government monitoring, phone tapped, hidden cameras,
    trying to kill him, surveillance by government, secret agents]
  abbreviations: [FBI, CIA]

bizarre_delusions:
  name: Bizarre delusions
  kind: symptom
  background: 0.0015
  parent: delusions
  synonyms: [aliens, thought insertion, thought broadcasting, thought withdrawal, controlling thoughts, mind control,
    implanted chip, reading his mind, stealing thoughts, possessed by demons, controlling mind, microchip]

ideas_of_reference:
  name: Ideas of reference
  kind: symptom
  background: 0.001
  synonyms: [delusions of reference, messages from television, special messages, secret messages, hidden messages,
    messages through radio, coded messages]

jealous_or_erotomanic_belief:
  name: Jealous or erotomanic belief
  kind: symptom
  background: 0.0006
  synonyms: [erotomania, secretly in love, believes in love with, having an affair, unfaithful, infidelity,
    cheating on him, cheating on her, jealousy]

bizarre_behaviour:
  name: Bizarre behaviour
  kind: symptom
  background: 0.008
  synonyms: [strange behaviour, odd behaviour, acting strangely, behaving strangely, disorganized behaviour,
    erratic behaviour, acting oddly, unusual behaviour, running naked, acting weird, behaving oddly, abnormal behaviour]

avolition:
  name: Avolition
  kind: symptom
  background: 0.005
  synonyms: [lack of motivation, unmotivated, alogia, poverty of speech, negative symptoms, low motivation, apathy,
    apathetic, abulia]

psychosis_without_mood_symptoms:
  name: Psychosis between mood episodes
  kind: symptom
  background: 0.0004
  synonyms: [voices when mood normal, hallucinations without mood symptoms, psychosis without mood symptoms,
    absence of mood symptoms, voices persisted after mood, voices even when not depressed]

aggression:
  name: Aggression
  kind: symptom
  background: 0.008
  hpo: HP:0000718
  synonyms: [aggressive behaviour, combative, violent, belligerent, hostile, assaultive, physical fights,
    gets into fights, required restraints, restrained by police, attacked staff, physically aggressive, bar fight,
    becomes aggressive, threatening others]

excessive_worry:
  name: Excessive worry
  kind: symptom
  background: 0.005
  parent: anxiety
  synonyms: [worries constantly, worries about everything, always worried, cannot stop worrying, uncontrollable worry,
    worrier, worries about finances, worried all the time, constant worry, worries about many, frequently worries]

muscle_tension:
  name: Muscle tension
  kind: symptom
  background: 0.003
  synonyms: [tense muscles, unable to relax, difficulty relaxing, tension in shoulders, neck tension]

panic_attacks:
  name: Panic attacks
  kind: symptom
  background: 0.004
  hpo: HP:0025269
  parent: anxiety
  synonyms: [sudden intense fear, episodes of intense fear, anxiety attacks, fear of going crazy, overwhelming fear,
    episodes of intense anxiety]

fear_of_next_attack:
  name: Fear of another attack
  kind: symptom
  background: 0.001
  parent: anxiety
  synonyms: [worried about another attack, afraid of another episode, fears another episode, anticipatory anxiety,
    worried about future attacks, afraid happen again, worried about another episode]

fear_of_public_places:
  name: Fear of crowds or leaving home
  kind: symptom
  background: 0.001
  parent: anxiety
  synonyms: [avoids crowds, afraid to leave house, fear of open spaces, avoids public transportation,
    avoids public places, unable to escape, escape difficult, rarely leaves house, avoids leaving home,
    avoids crowded places, fear of leaving home]

fear_of_scrutiny:
  name: Fear of social scrutiny
  kind: symptom
  background: 0.0015
  parent: anxiety
  synonyms: [fear of embarrassment, public speaking, being judged, afraid of embarrassing, fear of humiliation,
    avoids social situations, avoids parties, anxious in social situations, giving presentations, stage fright,
    people will laugh, others will laugh, speaking in front, avoids social gatherings, make a fool]

shyness:
  name: Shyness
  kind: symptom
  background: 0.002
  hpo: HP:0100962
  synonyms: [shy, timid, socially inhibited, socially awkward]

specific_fear:
  name: Fear of one object or situation
  kind: symptom
  background: 0.0007
  parent: anxiety
  synonyms: [fear of flying, fear of heights, fear of spiders, fear of needles, afraid of dogs, terrified of flying,
    fear of snakes, afraid of flying, afraid of heights, fear of elevators, claustrophobia, fear of blood,
    irrational fear]

separation_fear:
  name: Distress on separation
  kind: symptom
  background: 0.0007
  parent: anxiety
  synonyms: [clingy, clings to mother, afraid to sleep alone, worries parents will die, something bad happen to mother,
    cries when mother leaves, separated from parents, refuses to leave mother, sleeps in parents bed,
    refuses sleepovers]

school_refusal:
  name: School refusal
  kind: symptom
  background: 0.001
  synonyms: [refuses to go to school, refuses to attend school, avoids school, symptoms on school days,
    stay home from school]

silent_at_school:
  name: Silent outside the home
  kind: symptom
  background: 0.0002
  synonyms: [does not speak at school, does not talk in class, talks normally at home, speaks at home,
    refuses to speak in class, talkative at home, never speaks in class]

obsessions:
  name: Obsessions
  kind: symptom
  background: 0.001
  synonyms: [intrusive thoughts, obsessive thoughts, unwanted thoughts, fear of contamination, fear of germs,
    recurrent disturbing thoughts, need for symmetry, worried about germs, cannot stop thinking]

compulsions:
  name: Compulsions
  kind: symptom
  background: 0.001
  synonyms: [rituals, repeated hand washing, washes hands repeatedly, checks locks, checks the stove,
    checking repeatedly, excessive hand washing, compulsive checking, washes hands times, counting steps,
    checks door locked, hours cleaning, compulsive behaviour]

recognises_irrationality:
  name: Knows the fear is excessive
  kind: symptom
  background: 0.0008
  synonyms: [knows irrational, recognizes unreasonable, realizes excessive, ego dystonic, recognizes irrational,
    knows unreasonable, aware irrational]

appearance_preoccupation:
  name: Preoccupation with appearance
  kind: symptom
  background: 0.0005
  synonyms: [mirror checking, checks mirror, feels ugly, nose too big, perceived defect, requests cosmetic surgery,
    multiple cosmetic procedures, rhinoplasty, hours in front of mirror, plastic surgeons, believes deformed,
    concerned about appearance]

hoarding:
  name: Hoarding
  kind: symptom
  background: 0.0003
  hpo: HP:0030212
  synonyms: [unable to discard, cluttered home, cannot throw away, piles of newspapers, difficulty discarding,
    refuses to throw away, clutter]

hair_pulling:
  name: Hair pulling
  kind: symptom
  background: 0.0003
  hpo: HP:0012167
  synonyms: [pulls out hair, plucks hair, hairs of varying lengths, hairs of different lengths, twirling hair,
    pulls eyelashes]

flashbacks:
  name: Flashbacks
  kind: symptom
  background: 0.0012
  synonyms: [relives, intrusive memories, re experiencing, vivid memories, distressing memories, recurrent memories,
    intrusive images]

avoids_reminders:
  name: Avoidance of reminders
  kind: symptom
  background: 0.0012
  synonyms: [avoids driving, avoids talking about, refuses to drive, avoids places remind, afraid to drive,
    avoids the scene, refuses to talk about]

hypervigilance:
  name: Hypervigilance
  kind: symptom
  background: 0.0015
  hpo: HP:5200231
  synonyms: [hypervigilant, easily startled, jumpy, always on guard, hyperarousal, constantly on alert]

emotional_numbing:
  name: Emotional numbing
  kind: symptom
  background: 0.0012
  synonyms: [estranged, detached from others, distant from family, emotional detachment]

autobiographical_amnesia:
  name: Loss of personal memories
  kind: symptom
  background: 0.0004
  synonyms: [cannot recall own name, does not know who he is, unable to recall personal, cannot remember identity,
    gaps in memory, lost time, no memory of the event, memory gaps]

unexpected_travel:
  name: Unexplained travel
  kind: symptom
  background: 0.0002
  synonyms: [found in another city, found miles from home, new identity, does not know how got there, reported missing,
    went missing]

alternate_identities:
  name: Alternate identities
  kind: symptom
  background: 0.0002
  synonyms: [different personalities, distinct personalities, another personality, calls herself different name,
    like a different person, speaks in different voice, does not remember buying, distinct identities]

health_preoccupation:
  name: Preoccupation with illness
  kind: symptom
  background: 0.0012
  parent: anxiety
  synonyms: [convinced has cancer, fears serious illness, worried has cancer, despite reassurance, not reassured,
    researching symptoms online, preoccupied with health, worried about health, checks body for, afraid has cancer,
    preoccupied with symptoms, serious disease fear]

multiple_somatic_complaints:
  name: Many bodily complaints
  kind: symptom
  background: 0.001
  synonyms: [multiple complaints, multiple somatic symptoms, numerous complaints, vague complaints, various symptoms,
    long list of symptoms]

fear_of_weight_gain:
  name: Fear of gaining weight
  kind: symptom
  background: 0.0012
  synonyms: [thinks she is fat, feels fat, distorted body image, believes overweight, afraid of becoming fat,
    preoccupied with weight, concerned about weight, unhappy with weight, dissatisfied with body, too fat, body image,
    worried about weight, needs to lose weight]

food_restriction:
  name: Food restriction
  kind: symptom
  background: 0.003
  synonyms: [restricts calories, strict diet, dieting, counts calories, restrictive eating, low calorie diet,
    caloric restriction, restricts food]

binge_eating:
  name: Binge eating
  kind: symptom
  background: 0.001
  synonyms: [binges, eats large amounts, loss of control eating, eats until uncomfortably full, overeating,
    eats in secret, large quantities of food, cannot stop eating, eats uncontrollably]

purging:
  name: Purging
  kind: symptom
  background: 0.0008
  synonyms: [self induced vomiting, induces vomiting, makes herself vomit, makes herself throw up,
    compensatory behaviours, forces herself to vomit, bathroom after meals]

distrust:
  name: Distrust of others
  kind: symptom
  background: 0.0015
  synonyms: [distrustful, mistrust, suspicious of others, does not trust, holds grudges, suspiciousness,
    questions loyalty, hidden motives, suspicious of coworkers, accuses coworkers, cannot be trusted,
    taking advantage of him]

prefers_solitude:
  name: Prefers to be alone
  kind: symptom
  background: 0.001
  synonyms: [loner, solitary activities, no interest in relationships, no desire for friends, indifferent to praise,
    prefers working alone, aloof, prefers to play alone, plays alone, enjoys being alone, plays by himself]

few_friends:
  name: Few friends
  kind: symptom
  background: 0.003
  synonyms: [no close friends, no friends, difficulty making friends, not many friends]
  denials: [many friends]

magical_thinking:
  name: Magical thinking
  kind: symptom
  background: 0.0004
  synonyms: [superstitious, telepathy, clairvoyance, sixth sense, psychic, odd beliefs, paranormal, tarot, astrology,
    healing crystals, predict the future, casting spells, supernatural]

lack_of_remorse:
  name: Lack of remorse
  kind: symptom
  background: 0.0007
  synonyms: [remorseless, callous, no guilt about, deserved it, little remorse, no regret, disregard for others]

deceitfulness:
  name: Deceitfulness
  kind: symptom
  background: 0.0008
  synonyms: [manipulative, frequently lies, conning, fraud, tells lies, caught lying, aliases]

cruelty:
  name: Cruelty or fire setting
  kind: symptom
  background: 0.0005
  synonyms: [cruelty to animals, tortures animals, sets fires, bullies others, bullying classmates, hurting animals,
    killed cat, arson, destroys property]

truancy:
  name: Truancy or suspension
  kind: symptom
  background: 0.001
  synonyms: [truancy, skips school, suspended from school, expelled from school, runs away from home, skipping classes,
    breaks curfew, detention]

unstable_relationships:
  name: Unstable relationships
  kind: symptom
  background: 0.0008
  synonyms: [intense relationships, tumultuous relationships, stormy relationships, many failed relationships,
    short lived relationships, volatile relationships, multiple breakups]

fear_of_abandonment:
  name: Fear of abandonment
  kind: symptom
  background: 0.0008
  synonyms: [afraid of being alone, feels abandoned, fears being left, afraid will leave her, cannot stand being alone,
    everyone leaves]

chronic_emptiness:
  name: Feelings of emptiness
  kind: symptom
  background: 0.0005
  synonyms: [empty inside, unstable self image, identity disturbance]

attention_seeking:
  name: Attention seeking
  kind: symptom
  background: 0.0005
  synonyms: [center of attention, theatrical, dramatic manner, overly dramatic, exaggerated emotions, shallow emotions,
    dramatic gestures, life of the party]

entitlement:
  name: Entitlement and arrogance
  kind: symptom
  background: 0.0005
  synonyms: [arrogant, sense of entitlement, demands special treatment, need for admiration, superior to others, brags,
    boasts, condescending, haughty, envious, demands best doctor, belittles, considers others beneath,
    smarter than everyone]

lack_of_empathy:
  name: Lack of empathy
  kind: symptom
  background: 0.0006
  hpo: HP:5200037
  synonyms: [exploits others, exploitative, insensitive to others, little empathy]

rejection_sensitivity:
  name: Sensitivity to rejection
  kind: symptom
  background: 0.001
  synonyms: [fear of rejection, sensitive to criticism, fear of criticism, afraid of being rejected,
    afraid of being criticized, fears ridicule, afraid of being disliked, will not like her,
    hypersensitive to rejection]

wants_relationships:
  name: Longs for company
  kind: symptom
  background: 0.0008
  synonyms: [lonely, wishes had friends, wants to make friends, desires relationships, would like friends, loneliness]

dependence_on_others:
  name: Dependence on others
  kind: symptom
  background: 0.0004
  synonyms: [difficulty making decisions, needs constant reassurance, submissive, makes all decisions for,
    relies on husband, relies on boyfriend, cannot make decisions, afraid to disagree, needs to be taken care,
    relies on mother]

perfectionism:
  name: Perfectionism
  kind: symptom
  background: 0.001
  synonyms: [perfectionist, preoccupied with details, preoccupied with order, makes lists, meticulous,
    unable to delegate, refuses to delegate, workaholic, high standards, must be perfect, orderliness, stubborn,
    miserly, done his way, rigid schedule]

inattention:
  name: Inattention
  kind: symptom
  background: 0.003
  parent: poor_concentration
  synonyms: [easily distracted, inattentive, distractible, distractibility, careless mistakes, does not finish tasks,
    loses things, forgets homework, short attention span, does not listen, difficulty paying attention,
    does not pay attention, incomplete assignments]

hyperactivity:
  name: Hyperactivity
  kind: symptom
  background: 0.003
  hpo: HP:0000752
  synonyms: [hyperactive child, hyperactive behaviour, fidgets, fidgety, cannot sit still, leaves seat,
    always on the go, climbs on furniture, runs around classroom, driven by a motor, difficulty staying seated, squirms]

interrupts_others:
  name: Interrupts others
  kind: symptom
  background: 0.001
  parent: impulsivity
  synonyms: [blurts out, cannot wait turn, talks out of turn, difficulty waiting turn, disruptive in class,
    talks excessively, interrupts teacher]

impaired_social_reciprocity:
  name: Impaired social interaction
  kind: symptom
  background: 0.001
  hpo: HP:0012760
  synonyms: [does not respond to name, does not play with others, no pretend play, no interest in other children,
    misses social cues, does not interact, does not point, dislikes being hugged, ignores other children,
    poor social skills]

repetitive_behaviours:
  name: Repetitive behaviours
  kind: symptom
  background: 0.0012
  hpo: HP:0000733
  synonyms: [rocking back and forth, lines up toys, stereotyped movements, stereotypies, spinning wheels, echolalia,
    head banging, stacking blocks repeatedly, repeats phrases]

restricted_interests:
  name: Restricted interests or rigid routines
  kind: symptom
  background: 0.0006
  hpo: HP:4000070
  synonyms: [restricted interests, insistence on sameness, upset by change, strict routine, fixated interests,
    fascinated with trains, routine is disrupted, intense interest, change in routine]

defiance:
  name: Defiance
  kind: symptom
  background: 0.001
  synonyms: [defiant, argues with adults, argumentative, refuses to follow rules, talks back, disobedient,
    deliberately annoys, blames others, spiteful, vindictive, argues with teachers, refuses chores, disobeys,
    disrespectful]

anger_outbursts:
  name: Outbursts of anger
  kind: symptom
  background: 0.003
  synonyms: [temper tantrums, tantrums, angry outbursts, loses temper, fits of rage, road rage, explosive outbursts,
    temper outbursts, violent outbursts, punches walls, throws things, rage]

remorse_after_outburst:
  name: Remorse after outbursts
  kind: symptom
  background: 0.0003
  synonyms: [remorseful, regrets afterwards, feels remorse, apologizes afterward, out of proportion provocation]

specific_academic_difficulty:
  name: Difficulty with reading or arithmetic
  kind: symptom
  background: 0.0005
  parent: school_difficulty
  synonyms: [difficulty reading words, reads slowly, poor spelling, reverses letters, below grade level,
    struggles with math, difficulty with math]

poor_adaptive_skills:
  name: Poor adaptive skills
  kind: symptom
  background: 0.001
  synonyms: [adaptive functioning deficits, needs help dressing, cannot tie shoes, impaired adaptive]

does_not_seek_comfort:
  name: Does not seek comfort
  kind: symptom
  background: 0.0002
  synonyms: [does not respond to comfort, emotionally withdrawn, resists being held, rejects affection,
    not attached to caregivers]

bedwetting:
  name: Bedwetting
  kind: symptom
  background: 0.002
  synonyms: [wets the bed, bed wetting, enuresis, never dry at night, nighttime wetting]

gender_incongruence:
  name: Gender incongruence
  kind: symptom
  background: 0.0003
  synonyms: [born in wrong body, wants to be a girl, wants to be a boy, identifies as other gender, binds breasts,
    dislikes genitals, transgender, trapped in body]

gambling:
  name: Gambling
  kind: symptom
  background: 0.0005
  synonyms: [casino, betting, gambling debts, chasing losses, slot machines, poker]

low_libido:
  name: Low libido
  kind: symptom
  background: 0.007
  synonyms: [loss of libido, decreased sex drive, decreased sexual desire, no interest in sex, lost interest in sex,
    lack of sexual desire]

insomnia:
  name: Insomnia
  kind: symptom
  background: 0.04
  hpo: HP:0100785
  synonyms: [difficulty sleeping, poor sleep, unable to sleep, cannot sleep, sleep disturbance, sleeping poorly,
    not sleeping well, sleeplessness, disturbed sleep, problems sleeping, difficulty staying asleep,
    frequent awakenings, restless sleep]
  denials: [sleeps well]

sleep_onset_insomnia:
  name: Difficulty falling asleep
  kind: symptom
  background: 0.01
  hpo: HP:0031354
  parent: insomnia
  synonyms: [unable to fall asleep, cannot fall asleep, lies awake, hours to fall asleep, tosses and turns,
    difficulty initiating sleep]

early_waking:
  name: Early morning awakening
  kind: symptom
  background: 0.003
  hpo: HP:0031356
  parent: insomnia
  synonyms: [wakes up early, cannot go back to sleep, unable to fall back asleep, terminal insomnia,
    wakes earlier than usual]

hypersomnia:
  name: Hypersomnia
  kind: symptom
  background: 0.004
  hpo: HP:0100786
  synonyms: [sleeping more, sleeps all day, oversleeping, excessive sleeping, sleeps too much, increased sleep,
    stays in bed all day, sleeps most of day]

daytime_sleepiness:
  name: Daytime sleepiness
  kind: symptom
  background: 0.01
  synonyms: [daytime somnolence, sleepy during the day, falls asleep at work, falls asleep driving,
    falls asleep in class, daytime naps, dozes off, nods off, daytime drowsiness, excessive sleepiness]

sleep_attacks:
  name: Sleep attacks
  kind: symptom
  background: 0.0005
  parent: daytime_sleepiness
  synonyms: [suddenly falls asleep, irresistible sleep, refreshing naps, refreshed after naps,
    falls asleep mid conversation]

cataplexy:
  name: Cataplexy
  kind: symptom
  background: 0.0003
  hpo: HP:0002524
  synonyms: [collapses when laughing, knees buckle laughing, weakness when laughing, loss of tone with emotion,
    falls when laughing, jaw drops laughing, weak when excited]

sleep_paralysis:
  name: Sleep paralysis
  kind: symptom
  background: 0.0004
  hpo: HP:0025233
  synonyms: [unable to move on waking, cannot move upon awakening, paralyzed on waking]

hypnagogic_hallucinations:
  name: Hypnagogic hallucinations
  kind: symptom
  background: 0.0004
  hpo: HP:0002519
  synonyms: [hypnopompic, hypnagogic, hallucinations falling asleep, sees figures falling asleep,
    vivid images falling asleep, voices falling asleep]

late_sleep_schedule:
  name: Late sleep schedule
  kind: symptom
  background: 0.0005
  synonyms: [night owl, sleeps until noon, sleeps late on weekends, difficulty waking in morning,
    sleeps well on vacation, goes to bed late, sleeps in on weekends]

nightmares:
  name: Nightmares
  kind: symptom
  background: 0.003
  synonyms: [bad dreams, frightening dreams, vivid dreams, scary dreams, disturbing dreams, distressing dreams]

recalls_dream:
  name: Recalls the dream
  kind: symptom
  background: 0.0005
  synonyms: [remembers the dream, describes the dream, dream recall, recounts dream]

screaming_in_sleep:
  name: Screaming in sleep
  kind: symptom
  background: 0.0005
  synonyms: [wakes up screaming, screams at night, sits up in bed screaming, awakens screaming]

no_recall_of_night_episode:
  name: No memory of the episode next morning
  kind: symptom
  background: 0.0005
  synonyms: [no recollection in morning, does not remember next morning, no memory next day, does not recall episodes,
    no recollection of episodes, does not remember episodes]

walking_in_sleep:
  name: Walks while asleep
  kind: symptom
  background: 0.0003
  synonyms: [wanders house asleep, gets out of bed asleep, walks around at night, walking in sleep]

dream_enactment:
  name: Acting out dreams
  kind: symptom
  background: 0.0006
  synonyms: [dream enactment, punches in sleep, kicks in sleep, thrashing in sleep, hit wife while asleep,
    REM without atonia, violent movements sleep]

urge_to_move_legs:
  name: Urge to move the legs
  kind: symptom
  background: 0.0006
  synonyms: [crawling sensation legs, creeping sensation legs, legs restless at night, uncomfortable sensation legs,
    relieved by moving legs, unpleasant sensation legs, periodic limb movements, need to move legs]

loss_of_control_of_use:
  name: Loss of control over use
  kind: symptom
  background: 0.002
  synonyms: [unable to cut down, failed attempts to quit, eye opener, blackouts from drinking,
    driving under the influence, needs more to get same, tried to quit, annoyed by criticism drinking, hides bottles]
  abbreviations: [DUI, CAGE]

drug_craving:
  name: Drug craving
  kind: symptom
  background: 0.001
  synonyms: [craves cigarettes, craving for drug, craving alcohol, drug seeking, urge to smoke, craves cocaine]

perceptual_distortion:
  name: Perceptual distortion
  kind: symptom
  background: 0.0005
  synonyms: [synesthesia, hearing colors, seeing sounds, colors more vivid, walls melting, time slowed,
    geometric patterns, slowed time perception, tasting colors, illusions]

amenorrhoea:
  name: Amenorrhoea
  kind: symptom
  background: 0.012
  hpo: HP:0000141
  synonyms: [absent menses, no periods, periods stopped, has not had a period, not menstruated, cessation of menses,
    no menstrual period]
  denials: [regular menses, regular periods, regular menstrual cycles, menses occur at regular]

primary_amenorrhoea:
  name: Primary amenorrhoea
  kind: symptom
  background: 0.002
  hpo: HP:0000786
  parent: amenorrhoea
  synonyms: [never menstruated, never had a period, not started menstruating, no menarche, not reached menarche,
    not had first period, not begun menstruating, not attained menarche, not yet had menarche, never had menstrual,
    not started periods]

missed_period:
  name: Missed period
  kind: symptom
  background: 0.005
  parent: amenorrhoea
  synonyms: [late period, missed menses, period overdue, last menstrual period 6 weeks ago,
    last menstrual period 7 weeks ago, last menstrual period 8 weeks ago, last menstrual period 9 weeks ago,
    last menstrual period 10 weeks ago, last menstrual period 2 months ago, last period two months ago]

irregular_periods:
  name: Irregular periods
  kind: symptom
  background: 0.012
  hpo: HP:0000858
  synonyms: [irregular menses, oligomenorrhoea, irregular menstrual cycles, menstrual irregularity, infrequent periods,
    irregular cycles, infrequent menses, skips periods, unpredictable periods, anovulation]

light_periods:
  name: Scanty periods
  kind: symptom
  background: 0.001
  synonyms: [hypomenorrhoea, lighter periods, scant menses]

dysmenorrhoea:
  name: Dysmenorrhoea
  kind: symptom
  background: 0.007
  hpo: HP:0100607
  synonyms: [painful periods, painful menses, menstrual cramps, menstrual pain, cramping with menses]

cyclical_pelvic_pain:
  name: Cyclical pelvic pain
  kind: symptom
  background: 0.002
  parent: pelvic_pain
  synonyms: [monthly abdominal pain, cyclic abdominal pain, pain every month, monthly cramps]

midcycle_pain:
  name: Mid-cycle pain
  kind: symptom
  background: 0.0006
  synonyms: [midcycle, mid cycle, ovulation pain, middle of cycle, last menstrual period 2 weeks ago,
    last menstrual period 14 days ago]

vaginal_bleeding:
  name: Vaginal bleeding
  kind: symptom
  background: 0.02
  synonyms: [spotting, bleeding per vagina, uterine bleeding, blood in vaginal vault, blood in vagina,
    bloody vaginal discharge, blood at cervical os, bleeding from cervix, blood on underwear, brown vaginal discharge]

heavy_vaginal_bleeding:
  name: Heavy vaginal bleeding
  kind: symptom
  background: 0.005
  parent: vaginal_bleeding
  synonyms: [profuse vaginal bleeding, soaking pads, vaginal bleeding with clots, massive vaginal bleeding,
    brisk vaginal bleeding, severe vaginal bleeding]

painless_vaginal_bleeding:
  name: Painless vaginal bleeding
  kind: symptom
  background: 0.0015
  parent: vaginal_bleeding
  synonyms: [painless spotting, painless bright red vaginal]

intermenstrual_bleeding:
  name: Intermenstrual bleeding
  kind: symptom
  background: 0.003
  hpo: HP:0100608
  parent: vaginal_bleeding
  synonyms: [bleeding between periods, spotting between periods, metrorrhagia, irregular vaginal bleeding,
    bleeding between menses, intermenstrual spotting, breakthrough bleeding]

postcoital_bleeding:
  name: Postcoital bleeding
  kind: symptom
  background: 0.002
  parent: vaginal_bleeding
  synonyms: [bleeding after intercourse, spotting after intercourse, bleeding after sex, postcoital spotting,
    spotting after sex]

postmenopausal_bleeding:
  name: Postmenopausal bleeding
  kind: symptom
  background: 0.0015
  hpo: HP:0033840
  parent: vaginal_bleeding
  synonyms: [bleeding after menopause, postmenopausal spotting]

hot_flushes:
  name: Hot flushes
  kind: symptom
  background: 0.004
  synonyms: [hot flashes, vasomotor symptoms, sudden feelings of warmth, waves of heat, sudden sensation of heat]

infertility:
  name: Infertility
  kind: symptom
  background: 0.008
  hpo: HP:0000789
  synonyms: [unable to conceive, difficulty conceiving, trying to conceive, subfertility, infertile,
    unable to get pregnant, trying to get pregnant, not been able to conceive, failure to conceive,
    difficulty getting pregnant]

pelvic_pain:
  name: Pelvic pain
  kind: symptom
  background: 0.015
  hpo: HP:0034267
  synonyms: [pelvic discomfort, pelvic cramping, adnexal pain]

pelvic_pressure:
  name: Pelvic pressure
  kind: symptom
  background: 0.004
  synonyms: [pelvic heaviness, pelvic fullness, vaginal pressure, dragging sensation, vaginal heaviness]

dyspareunia:
  name: Dyspareunia
  kind: symptom
  background: 0.006
  hpo: HP:0030016
  synonyms: [painful intercourse, pain during sex, discomfort during intercourse, painful coitus,
    pain with sexual activity]

painful_penetration:
  name: Pain or spasm on penetration
  kind: symptom
  background: 0.0004
  parent: dyspareunia
  synonyms: [unable to tolerate speculum, vaginal spasm, unable to insert tampon, pain on penetration,
    involuntary vaginal contraction, unable to consummate, pelvic floor spasm]

vaginal_discharge:
  name: Vaginal discharge
  kind: symptom
  background: 0.012
  synonyms: [leukorrhea, discharge from vagina, discharge in vaginal vault]

fishy_discharge:
  name: Thin grey fishy discharge
  kind: symptom
  background: 0.001
  parent: vaginal_discharge
  synonyms: [fishy odor, fishy smell, gray vaginal discharge, grey vaginal discharge, grayish white discharge,
    thin gray discharge, off white discharge, whiff test, amine odor]

curdy_discharge:
  name: Curd-like discharge
  kind: symptom
  background: 0.001
  parent: vaginal_discharge
  synonyms: [cottage cheese, thick white discharge, curdy, clumpy discharge, white clumpy]

frothy_discharge:
  name: Frothy green discharge
  kind: symptom
  background: 0.0007
  parent: vaginal_discharge
  synonyms: [frothy discharge, yellow green vaginal discharge, greenish vaginal discharge, frothy yellow]

foul_vaginal_discharge:
  name: Foul vaginal discharge
  kind: symptom
  background: 0.003
  parent: vaginal_discharge
  synonyms: [malodorous vaginal discharge, foul smelling vaginal, vaginal odor, offensive vaginal discharge]

vulvar_itching:
  name: Vulvar itching
  kind: symptom
  background: 0.004
  parent: itching
  synonyms: [vaginal itching, vulval itching, vaginal burning, vulvar burning, vaginal irritation, vulvovaginal itching]

vaginal_dryness:
  name: Vaginal dryness
  kind: symptom
  background: 0.003
  hpo: HP:0031088
  synonyms: [dry vagina, decreased lubrication, poor lubrication]

passage_of_tissue:
  name: Passage of tissue
  kind: symptom
  background: 0.0008
  parent: vaginal_bleeding
  synonyms: [passed tissue, tissue in cervical os, passed products of conception, tissue in vagina,
    passing clots and tissue, tissue in cervical canal]

uterine_contractions:
  name: Uterine contractions
  kind: symptom
  background: 0.005
  synonyms: [regular contractions, contractions every minutes, labor pains, painful contractions, in labor,
    active labor, tachysystole]

ruptured_membranes:
  name: Ruptured membranes
  kind: symptom
  background: 0.003
  synonyms: [gush of fluid, water broke, leaking fluid vagina, amniotomy, leakage of amniotic fluid]
  abbreviations: [SROM]
  denials: [intact membranes]

reduced_fetal_movement:
  name: Reduced fetal movement
  kind: symptom
  background: 0.0015
  hpo: HP:0001558
  synonyms: [no fetal movement, baby not moving, not felt baby move, baby moving less]
  denials: [good fetal movement, normal fetal movement]

postpartum_bleeding:
  name: Heavy bleeding after delivery
  kind: symptom
  background: 0.0015
  parent: vaginal_bleeding
  synonyms: [postpartum hemorrhage, postpartum bleeding, bleeding after delivery, blood loss during delivery,
    hemorrhage during childbirth, delivery complicated by hemorrhage]
  abbreviations: [PPH]

palm_sole_itching:
  name: Itching of palms and soles
  kind: symptom
  background: 0.0004
  parent: itching
  synonyms: [itchy palms, itchy soles]

breast_pain:
  name: Breast pain
  kind: symptom
  background: 0.006
  hpo: HP:0034265
  synonyms: [mastalgia, breast tenderness, tender breasts, sore breasts, mastodynia, breast discomfort]

nipple_discharge:
  name: Nipple discharge
  kind: symptom
  background: 0.003
  synonyms: [breast discharge, fluid from nipple]

bloody_nipple_discharge:
  name: Bloody nipple discharge
  kind: symptom
  background: 0.0006
  parent: nipple_discharge
  synonyms: [blood from nipple, serosanguineous nipple, blood tinged nipple, blood stained bra, bleeding from nipple]

green_nipple_discharge:
  name: Green sticky nipple discharge
  kind: symptom
  background: 0.0003
  parent: nipple_discharge
  synonyms: [green nipple discharge, thick nipple discharge, greenish discharge nipple, sticky nipple discharge]

galactorrhoea:
  name: Galactorrhoea
  kind: symptom
  background: 0.0015
  hpo: HP:0100829
  parent: nipple_discharge
  synonyms: [milky nipple discharge, milky discharge breasts, white nipple discharge, milk from nipples, leaking milk]

personality_change:
  name: Personality change
  kind: symptom
  background: 0.007
  hpo: HP:0000751
  synonyms: [behavioural change, change in behaviour, not himself, not herself, altered behaviour]

disinhibition:
  name: Disinhibition
  kind: symptom
  background: 0.002
  hpo: HP:0000734
  synonyms: [disinhibited, socially inappropriate, inappropriate comments, inappropriate behaviour, lewd,
    inappropriate remarks, tactless]

unrefreshing_sleep:
  name: Unrefreshing sleep
  kind: symptom
  background: 0.005
  synonyms: [nonrestorative sleep, wakes up tired, does not feel rested, unrefreshed, never feels rested]
