# Model-written; not reviewed by a clinician.
depressed_mood:
  name: Depressed mood
  kind: symptom
  background: 0.04
  synonyms: [feels sad, sadness, low mood, feels depressed, sad mood, appears sad, appears depressed, dysphoria,
    dysphoric, down in the dumps, gloomy, depressive symptoms, been sad, despondent, feels down lately,
    feels down most days, down and depressed, low spirits, mood is depressed, feels miserable and sad, deeply unhappy,
    melancholic]
  denials: [euthymic, mood good, normal mood, good spirits, normal mood and affect]

anhedonia:
  name: Anhedonia
  kind: symptom
  background: 0.015
  hpo: HP:0012154
  synonyms: [loss of interest, no longer enjoys, no longer interested, loss of pleasure, no pleasure, used to enjoy,
    previously enjoyed, gave up hobbies, stopped hobbies, once enjoyed, anhedonic, little interest or pleasure, no
    interest in activities, no interest in hobbies, no interest in anything, decreased interest in activities, decreased
    interest in hobbies, does not enjoy anything, does not enjoy activities, nothing is enjoyable, no joy, don't enjoy
    anything, lost interest in everything]
  denials: [still enjoys, continues to enjoy]

guilt:
  name: Guilt or worthlessness
  kind: symptom
  background: 0.01
  synonyms: [guilt, guilty, worthless, blames himself, blames herself, self blame, feels like a failure,
    feels like a burden, feels useless, feels like bad mother, self reproach, letting family down]

hopelessness:
  name: Hopelessness
  kind: symptom
  background: 0.006
  hpo: HP:5200271
  parent: depressed_mood
  synonyms: [despair, no hope, life is pointless, life is meaningless, sees no future, no point in living,
    feels helpless, nothing to live for, future looks bleak]
  denials: [hopeful about future, future oriented]

low_self_esteem:
  name: Low self esteem
  kind: symptom
  background: 0.005
  hpo: HP:0031469
  synonyms: [poor self esteem, lacks confidence, feels inadequate, feelings of inadequacy, feels inferior,
    socially inept, poor self image, self doubt, low self confidence, low self worth, self loathing]

tearfulness:
  name: Tearfulness
  kind: symptom
  background: 0.012
  hpo: HP:0033705
  synonyms: [crying spells, bursts into tears, cries easily, weepy, cries for no reason, breaks down crying, sobbing,
    bouts of crying, cries all the time, close to tears, teary eyed during interview, cries over small things]

suicidal_ideation:
  name: Suicidal thoughts
  kind: symptom
  background: 0.01
  hpo: HP:0031589
  synonyms: [suicidal, suicidal ideation, thoughts of suicide, thoughts of death, wants to die, better off dead,
    kill himself, kill herself, life not worth living, thoughts of self harm, threatens suicide, end own life,
    take own life, thoughts of ending life, wishes she were dead, wants to end it all, kill myself, death wish,
    does not want to be alive, suicidality]

irritability:
  name: Irritability
  kind: symptom
  background: 0.035
  hpo: HP:0000737
  synonyms: [irritable, short tempered, easily annoyed, snaps at family, snaps at coworkers, cranky, grumpy, easily
    angered, easily frustrated, irritable mood, short fuse, quick to anger, snappy, easily irritated, snapping at
    everyone, ratty]
  unless_after: [bowel, uterus]

mood_swings:
  name: Mood swings
  kind: symptom
  background: 0.01
  hpo: HP:0000712
  synonyms: [labile mood, emotional lability, mood lability, labile affect, unstable mood, emotional ups and downs,
    emotional highs and lows, affective instability, emotional roller coaster, rapidly shifting moods, very moody,
    increasingly moody, mood fluctuates widely]
  denials: [stable mood]

poor_concentration:
  name: Poor concentration
  kind: symptom
  background: 0.025
  hpo: HP:0031987
  synonyms: [difficulty concentrating, unable to concentrate, cannot concentrate, unable to focus, cannot focus,
    hard to concentrate, problems concentrating, mind goes blank, decreased ability to concentrate,
    impaired concentration, difficulty focusing at work, difficulty focusing on tasks, difficulty staying focused,
    hard time concentrating, lack of concentration, brain fog, loses train of thought]
  denials: [concentration intact]

leaden_paralysis:
  name: "Heavy, leaden limbs"
  kind: symptom
  background: 0.0015
  hpo: HP:5200267
  synonyms: [limbs feel heavy, arms and legs heavy, heavy as lead, leaden paralysis, leaden arms, leaden legs,
    limbs feel like lead]

mood_reactivity:
  name: Mood reactivity
  kind: symptom
  background: 0.0006
  synonyms: [mood brightens, cheers up briefly, mood improves with positive, mood lifts, mood brightens with good news]

seasonal_mood_pattern:
  name: Winter pattern of low mood
  kind: symptom
  background: 0.0005
  synonyms: [depressed every winter, depressed each winter, winter blues, mood worse in winter, mood improves in spring,
    seasonal mood, similar symptoms every winter, sad every winter]

elevated_mood:
  name: Elevated mood
  kind: symptom
  background: 0.004
  synonyms: [euphoria, euphoric, elated, elation, expansive mood, on top of the world, unusually cheerful, overly happy,
    elated mood, abnormally happy, excessively cheerful, feels invincible]

increased_energy:
  name: Increased energy
  kind: symptom
  background: 0.003
  synonyms: [bursts of energy, boundless energy, excessive energy, unusually productive, increased goal directed,
    endless energy, feels full of energy, feels very energetic, unusually energetic, more energy than usual,
    more energetic than usual, started many new projects, increased energy level]

decreased_need_for_sleep:
  name: Decreased need for sleep
  kind: symptom
  background: 0.002
  hpo: HP:5200276
  synonyms: [does not need sleep, no need for sleep, needs little sleep, needs less sleep, rested despite little sleep,
    despite sleeping only, requires less sleep, rested after few hours, sleeps little not tired,
    energetic without sleep, awake for days energetic, stays up night projects]

grandiosity:
  name: Grandiosity
  kind: symptom
  background: 0.003
  hpo: HP:5200270
  synonyms: [grandiose, inflated self esteem, special powers, special mission, chosen by God, delusions of grandeur,
    believes genius, save the world, change the world, self importance, superpowers, run for president,
    grandiose delusions, believes has superpowers]

reckless_spending:
  name: Spending sprees
  kind: symptom
  background: 0.0015
  parent: impulsivity
  synonyms: [shopping spree, excessive spending, maxed out credit, spent savings, spent thousands,
    spending money recklessly, expensive purchases, impulsive purchases, foolish investments, spent all money,
    buying expensive, reckless spending, overspending, extravagant purchases]

hypersexuality:
  name: Hypersexuality
  kind: symptom
  background: 0.002
  hpo: HP:5200321
  synonyms: [hypersexual, increased libido, increased sex drive, promiscuous, promiscuity, sex with strangers,
    sexual indiscretions, inappropriate sexual advances, makes sexual advances, sexually disinhibited,
    excessive sexual desire]

impulsivity:
  name: Impulsivity
  kind: symptom
  background: 0.005
  hpo: HP:0100710
  synonyms: [reckless, risky behaviour, acts without thinking, poor impulse control, is impulsive, very impulsive,
    impulsive behaviour, impulsive decisions, risk taking behaviour, acts on impulse]

functional_impairment:
  name: Trouble keeping up work or studies
  kind: symptom
  background: 0.02
  synonyms: [fired from job, fired from work, stopped going to work, unable to work, poor work performance,
    declining work performance, dropped out of college, dropped out of school, cannot keep a job,
    job performance suffered, stopped attending classes, interferes with work, decline at work, lost job because,
    often late for work, missed days of work, missing deadlines, struggling at work, difficulty functioning at work,
    difficulty keeping job, calling in sick, unable to hold job]
  denials: [performs well at work, doing well at work]

school_difficulty:
  name: Poor school performance
  kind: symptom
  background: 0.01
  synonyms: [poor grades, failing grades, grades dropped, declining grades, failing classes, struggling in school,
    falling behind in school, poor academic performance, declining school performance, grades slipping, grades worsened,
    doing poorly in school, academic difficulties, grades falling, failing school, held back a grade, repeated a grade,
    grades suffering]
  denials: [good grades, doing well in school, straight A student, honor student, excellent student]

social_withdrawal:
  name: Social withdrawal
  kind: symptom
  background: 0.01
  synonyms: [socially isolated, isolates himself, isolates herself, stopped seeing friends, avoids friends,
    keeps to himself, keeps to herself, reclusive, locks himself in room, no longer socializes, rarely leaves room,
    socially withdrawn, become withdrawn, increasingly withdrawn, appears withdrawn, seems withdrawn, more withdrawn,
    quiet and withdrawn, withdrawn from friends, stays in room all day, shuts himself away]

yearning_for_deceased:
  name: Yearning for the dead person
  kind: symptom
  background: 0.0008
  synonyms: [preoccupied with deceased, cannot accept death, waves of grief, misses him terribly, yearning for deceased,
    longing for deceased, misses late wife, misses late husband, wishes to join deceased, yearns for husband,
    yearns for wife]

thoughts_of_harming_baby:
  name: Thoughts of harming the baby
  kind: symptom
  background: 0.0004
  synonyms: [thoughts of hurting baby, thoughts of killing baby, thoughts of harming infant, thoughts of harming child,
    urge to harm baby, voices harm baby, voices kill baby, infanticidal]

poor_bonding:
  name: Poor bonding with the baby
  kind: symptom
  background: 0.0006
  synonyms: [no interest in baby, difficulty bonding, neglects the baby, detached from baby, not bonding,
    no attachment to baby, feels nothing for baby, unable to bond]
  denials: [bonding well]

premenstrual_timing:
  name: Symptoms before each period
  kind: symptom
  background: 0.002
  synonyms: [premenstrual, week before menses, days before menses, resolve with menses, resolve after period starts,
    symptoms in luteal phase, days before her period starts, week before each period, days before each period,
    week before menstrual period, days before menstrual period, days prior to menses, worse before menses,
    worse before periods]

hallucinations:
  name: Hallucinations
  kind: symptom
  background: 0.012
  hpo: HP:0000738
  synonyms: [hallucinating, perceptual disturbances, responding to internal stimuli, internally preoccupied,
    hallucinatory]

auditory_hallucinations:
  name: Auditory hallucinations
  kind: symptom
  background: 0.006
  hpo: HP:0008765
  parent: hallucinations
  synonyms: [hears voices, voices telling, voices in head, voices commenting, command hallucinations,
    hears things not there, hears things others cannot, talks to unseen, hears whispering voices]

visual_hallucinations:
  name: Visual hallucinations
  kind: symptom
  background: 0.005
  hpo: HP:0002367
  parent: hallucinations
  synonyms: [sees people not there, sees things not there, sees things others cannot, sees animals not there,
    sees animals in room, sees insects on walls, sees bugs on walls, sees spiders on walls, sees strangers in house,
    sees children not there, hallucinations of animals]

tactile_hallucinations:
  name: Feeling of insects on the skin
  kind: symptom
  background: 0.0012
  hpo: HP:0033694
  parent: hallucinations
  synonyms: [formication, bugs crawling, insects crawling, ants crawling, bugs under skin, spiders crawling,
    tactile hallucinations, insects under skin]

delusions:
  name: Delusions
  kind: symptom
  background: 0.007
  hpo: HP:0000746
  synonyms: [delusional, fixed false belief, false belief, convinced despite evidence, fixed belief,
    delusional thinking, unshakable belief]
  denials: [thought content normal]

persecutory_delusions:
  name: Paranoid ideas
  kind: symptom
  background: 0.005
  hpo: HP:5200415
  parent: delusions
  synonyms: [paranoia, paranoid, believes being watched, feels being watched, people watching him, people following him,
    spying, spied on, plotting against, conspiracy, conspiring, trying to poison, people out to get,
    government tracking, government monitoring, phone tapped, hidden cameras, surveillance by government, secret agents,
    persecutory delusions, persecutory ideas, ideas of persecution, believes being followed, believes being poisoned,
    believes trying to kill, house is bugged]
  abbreviations: [FBI, CIA]

bizarre_delusions:
  name: Bizarre delusions
  kind: symptom
  background: 0.0015
  parent: delusions
  synonyms: [aliens, thought insertion, thought broadcasting, thought withdrawal, controlling thoughts, mind control,
    reading his mind, stealing thoughts, possessed by demons, controlling mind, microchip in brain,
    chip implanted in brain, delusions of control]

ideas_of_reference:
  name: Ideas of reference
  kind: symptom
  background: 0.001
  synonyms: [delusions of reference, messages from television, special messages, secret messages, hidden messages,
    messages through radio, coded messages, referential thinking, television talking about him]

jealous_or_erotomanic_belief:
  name: Jealous or erotomanic belief
  kind: symptom
  background: 0.0006
  synonyms: [erotomania, secretly in love, believes in love with, erotomanic, morbid jealousy, convinced having affair,
    convinced unfaithful, convinced cheating, accuses of infidelity, accuses of cheating, believes having affair]

bizarre_behaviour:
  name: Bizarre behaviour
  kind: symptom
  background: 0.008
  synonyms: [strange behaviour, odd behaviour, acting strangely, behaving strangely, disorganized behaviour,
    erratic behaviour, acting oddly, unusual behaviour, running naked, acting weird, behaving oddly, abnormal behaviour,
    acting bizarrely, behaving erratically]

avolition:
  name: Apathy or lack of drive
  kind: symptom
  background: 0.005
  synonyms: [lack of motivation, unmotivated, low motivation, apathy, apathetic, abulia, avolition, loss of motivation,
    lacks initiative, amotivation, prominent negative symptoms]

psychosis_without_mood_symptoms:
  name: Psychosis between mood episodes
  kind: symptom
  background: 0.0004
  synonyms: [voices when mood normal, hallucinations without mood symptoms, psychosis without mood symptoms,
    voices persisted after mood, voices even when not depressed, delusions without mood symptoms]

aggression:
  name: Aggression
  kind: symptom
  background: 0.008
  hpo: HP:0000718
  synonyms: [aggressive behaviour, combative, belligerent, hostile, assaultive, physical fights, gets into fights,
    required restraints, restrained by police, attacked staff, physically aggressive, bar fight, becomes aggressive,
    threatening others, violent behaviour, becomes violent, violent towards, verbally aggressive, lashes out,
    threatens staff]

excessive_worry:
  name: Excessive worry
  kind: symptom
  background: 0.005
  parent: anxiety
  synonyms: [worries constantly, worries about everything, always worried, cannot stop worrying, uncontrollable worry,
    worrier, worried all the time, constant worry, worries about many, frequently worries, worries too much,
    difficulty controlling worry, worries over little things]

muscle_tension:
  name: Muscle tension
  kind: symptom
  background: 0.003
  synonyms: [tense muscles, tension in shoulders, neck tension, tense shoulders]

panic_attacks:
  name: Panic attacks
  kind: symptom
  background: 0.004
  hpo: HP:0025269
  parent: anxiety
  synonyms: [sudden intense fear, episodes of intense fear, anxiety attacks, fear of going crazy, overwhelming fear,
    episodes of intense anxiety, panic episodes, attacks of terror]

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
    avoids public places, avoids leaving home, avoids crowded places, fear of leaving home, fears unable to escape,
    afraid of crowds, fear of crowds, agoraphobic]

fear_of_scrutiny:
  name: Fear of social scrutiny
  kind: symptom
  background: 0.0015
  parent: anxiety
  synonyms: [fear of embarrassment, afraid of embarrassing, fear of humiliation, avoids social situations,
    avoids parties, anxious in social situations, stage fright, people will laugh, others will laugh,
    avoids social gatherings, make a fool, fear of public speaking, afraid of public speaking, anxious public speaking,
    avoids public speaking, hates public speaking, anxious giving presentations, nervous giving presentations,
    afraid of being judged, fear of being judged, worries being judged]

shyness:
  name: Shyness
  kind: symptom
  background: 0.002
  hpo: HP:0100962
  synonyms: [timid, socially inhibited, socially awkward, very shy, always been shy, painfully shy]

specific_fear:
  name: Fear of one object or situation
  kind: symptom
  background: 0.0007
  parent: anxiety
  synonyms: [fear of flying, fear of heights, fear of spiders, fear of needles, afraid of dogs, terrified of flying,
    fear of snakes, afraid of flying, afraid of heights, fear of elevators, claustrophobia, irrational fear,
    fear of sight of blood, afraid of needles, afraid of spiders, fear of dogs, needle phobia]

separation_fear:
  name: Distress on separation
  kind: symptom
  background: 0.0007
  parent: anxiety
  synonyms: [clings to mother, afraid to sleep alone, worries parents will die, something bad happen to mother,
    cries when mother leaves, refuses to leave mother, sleeps in parents bed, refuses sleepovers,
    anxious when separated, afraid of separation, cries when dropped off]

school_refusal:
  name: School refusal
  kind: symptom
  background: 0.001
  synonyms: [refuses to go to school, refuses to attend school, symptoms on school days, avoids going to school,
    begs to stay home, school avoidance behaviour]

silent_at_school:
  name: Silent outside the home
  kind: symptom
  background: 0.0002
  synonyms: [does not speak at school, does not talk in class, refuses to speak in class, never speaks in class,
    silent at school, speaks only at home, mute at school, refuses to speak at school]

obsessions:
  name: Obsessional thoughts
  kind: symptom
  background: 0.001
  synonyms: [intrusive thoughts, obsessive thoughts, unwanted thoughts, fear of contamination, fear of germs,
    recurrent disturbing thoughts, need for symmetry, worried about germs, obsessions and compulsions, obsessional,
    intrusive doubts, has obsessions]

compulsions:
  name: Compulsions
  kind: symptom
  background: 0.001
  synonyms: [rituals, repeated hand washing, washes hands repeatedly, checks locks, checks the stove,
    checking repeatedly, excessive hand washing, compulsive checking, checks door locked, hours cleaning,
    compulsive behaviour, ritualistic behaviour, counting rituals, washes hands many times, washes hands times a day]

recognises_irrationality:
  name: Knows the fear is excessive
  kind: symptom
  background: 0.0008
  synonyms: [knows irrational, recognizes unreasonable, realizes excessive, ego dystonic, recognizes irrational,
    knows unreasonable, aware irrational, knows makes no sense]

appearance_preoccupation:
  name: Preoccupation with appearance
  kind: symptom
  background: 0.0005
  synonyms: [mirror checking, checks mirror, feels ugly, nose too big, perceived defect, requests cosmetic surgery,
    multiple cosmetic procedures, hours in front of mirror, believes deformed, imagined defect,
    obsessed with appearance, multiple plastic surgeons, repeated rhinoplasties]

hoarding:
  name: Hoarding
  kind: symptom
  background: 0.0003
  hpo: HP:0030212
  synonyms: [unable to discard, cluttered home, cannot throw away, piles of newspapers, difficulty discarding,
    refuses to throw away, house full of clutter, hoarder]

hair_pulling:
  name: Pulls out own hair
  kind: symptom
  background: 0.0003
  hpo: HP:0012167
  synonyms: [pulls eyelashes, urge to pull hair, hair pulling habit, plucks own hair, plucks scalp hair,
    pulls hair when stressed]

flashbacks:
  name: Flashbacks
  kind: symptom
  background: 0.0012
  synonyms: [intrusive memories, vivid memories, distressing memories, intrusive images, relives the event,
    relives the trauma, relives the accident, relives the day, re experiencing trauma, re experiencing event,
    reexperiencing]

avoids_reminders:
  name: Avoidance of reminders
  kind: symptom
  background: 0.0012
  synonyms: [avoids places remind, avoids the scene, avoids driving since accident, refuses to drive since,
    afraid to drive since, avoids talking about accident, avoids talking about event, avoids talking about trauma,
    refuses to discuss incident]

hypervigilance:
  name: Hypervigilance
  kind: symptom
  background: 0.0015
  hpo: HP:5200231
  synonyms: [hypervigilant, easily startled, jumpy, always on guard, hyperarousal, constantly on alert, startles easily,
    always on alert]

emotional_numbing:
  name: Emotional numbing
  kind: symptom
  background: 0.0012
  synonyms: [detached from others, distant from family, emotional detachment, feels estranged, unable to feel emotions]

autobiographical_amnesia:
  name: Loss of personal memories
  kind: symptom
  background: 0.0004
  synonyms: [cannot recall own name, does not know who he is, unable to recall personal, cannot remember identity,
    unable to recall own name, cannot remember past life, autobiographical amnesia, unable to recall identity]

unexpected_travel:
  name: Unexplained travel or disappearance
  kind: symptom
  background: 0.0002
  synonyms: [found in another city, found miles from home, new identity, does not know how got there, reported missing,
    went missing, unexplained travel]

alternate_identities:
  name: Alternate identities
  kind: symptom
  background: 0.0002
  synonyms: [distinct personalities, multiple personalities, alter ego, alternate personalities,
    distinct personality states, another personality takes over, two distinct identities]

health_preoccupation:
  name: Preoccupation with illness
  kind: symptom
  background: 0.0012
  parent: anxiety
  synonyms: [convinced has cancer, researching symptoms online, preoccupied with health, preoccupied with symptoms,
    constantly worried about health, cannot be reassured, convinced has serious disease, checks body for lumps,
    worried despite reassurance, anxious despite reassurance, convinced despite reassurance,
    fears persist despite reassurance, constantly worried about cancer, persistent fear serious illness,
    persistent fear serious disease]

multiple_somatic_complaints:
  name: Many bodily complaints
  kind: symptom
  background: 0.001
  synonyms: [multiple somatic symptoms, long list of symptoms, multiple somatic complaints,
    multiple physical complaints, numerous physical complaints, multiple unexplained symptoms,
    multiple vague complaints, diffusely positive review of systems]

fear_of_weight_gain:
  name: Fear of fatness
  kind: symptom
  background: 0.0012
  synonyms: [thinks she is fat, feels fat, distorted body image, believes overweight, afraid of becoming fat,
    preoccupied with weight, dissatisfied with body, fear of gaining weight, afraid of gaining weight,
    worried about gaining weight, terrified of gaining weight, believes too fat, feels too fat, body image disturbance,
    poor body image, obsessed with weight]

food_restriction:
  name: Food restriction
  kind: symptom
  background: 0.003
  synonyms: [restricts calories, counts calories, restrictive eating, caloric restriction, crash diet, extreme dieting,
    starves herself, restricts food intake, restricts caloric intake, very low calorie diet, strict diet to lose weight]

binge_eating:
  name: Binge eating
  kind: symptom
  background: 0.001
  synonyms: [eats large amounts, loss of control eating, eats until uncomfortably full, eats in secret,
    large quantities of food, cannot stop eating, eats uncontrollably, food binges, binges on food, binges and purges,
    episodes of overeating, compulsive eating]

purging:
  name: Purging
  kind: symptom
  background: 0.0008
  synonyms: [self induced vomiting, induces vomiting, makes herself vomit, makes herself throw up,
    compensatory behaviours, forces herself to vomit, bathroom after meals, makes himself vomit, makes herself sick,
    fingers down throat]

distrust:
  name: Distrust of others
  kind: symptom
  background: 0.0015
  synonyms: [distrustful, mistrust, suspicious of others, does not trust, holds grudges, questions loyalty,
    hidden motives, suspicious of coworkers, accuses coworkers, guarded and suspicious,
    appears suspicious and defensive, suspicious of everyone, trusts no one, mistrustful, others cannot be trusted]

prefers_solitude:
  name: Prefers to be alone
  kind: symptom
  background: 0.001
  synonyms: [loner, solitary activities, no interest in relationships, no desire for friends, indifferent to praise,
    prefers working alone, aloof, prefers to play alone, plays alone, enjoys being alone, plays by himself,
    prefers solitude, prefers own company]

few_friends:
  name: Few friends
  kind: symptom
  background: 0.003
  synonyms: [no close friends, no friends, difficulty making friends, not many friends, friendless, never had friends]
  denials: [many friends]

magical_thinking:
  name: Magical thinking
  kind: symptom
  background: 0.0004
  synonyms: [superstitious, telepathy, clairvoyance, sixth sense, odd beliefs, paranormal, tarot, healing crystals,
    predict the future, casting spells, supernatural, psychic powers, believes in astrology]

lack_of_remorse:
  name: Lack of remorse
  kind: symptom
  background: 0.0007
  synonyms: [remorseless, no guilt about, little remorse, disregard for others, callous attitude, callous unemotional,
    victim deserved it, unrepentant]

deceitfulness:
  name: Deceitfulness
  kind: symptom
  background: 0.0008
  synonyms: [manipulative, frequently lies, fraud, tells lies, caught lying, aliases, cons others, pathological lying,
    habitual liar]

cruelty:
  name: "Cruelty, bullying or fire setting"
  kind: symptom
  background: 0.0005
  synonyms: [cruelty to animals, tortures animals, sets fires, killed cat, arson, destroys property, harms animals,
    cruel to animals, bullies younger, bullies other children, kills animals]

truancy:
  name: "Truancy, suspension or running away"
  kind: symptom
  background: 0.001
  synonyms: [truancy, skips school, suspended from school, expelled from school, runs away from home, skipping classes,
    breaks curfew, truant, school detention, received detentions, cuts classes]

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
  synonyms: [feels abandoned, afraid will leave her, cannot stand being alone, everyone leaves,
    afraid of being abandoned, fears being left alone, terrified of being alone, abandonment issues]

chronic_emptiness:
  name: Chronic emptiness
  kind: symptom
  background: 0.0005
  synonyms: [empty inside, feels empty and alone, feels hollow inside, emotional emptiness,
    feelings of emptiness inside]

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
  synonyms: [arrogant, sense of entitlement, demands special treatment, need for admiration, brags, condescending,
    haughty, envious, demands best doctor, belittles, considers others beneath, smarter than everyone, boastful,
    feels superior to others]

lack_of_empathy:
  name: Lack of empathy
  kind: symptom
  background: 0.0006
  hpo: HP:5200037
  synonyms: [exploits others, exploitative, insensitive to others, little empathy, unable to empathize]

rejection_sensitivity:
  name: Sensitivity to rejection
  kind: symptom
  background: 0.001
  synonyms: [fear of rejection, sensitive to criticism, fear of criticism, afraid of being rejected,
    afraid of being criticized, fears ridicule, afraid of being disliked, will not like her,
    hypersensitive to rejection]

wants_relationships:
  name: Lonely or longs for company
  kind: symptom
  background: 0.0008
  synonyms: [lonely, wishes had friends, wants to make friends, desires relationships, would like friends, loneliness]

dependence_on_others:
  name: Needs others to decide
  kind: symptom
  background: 0.0004
  synonyms: [needs constant reassurance, submissive, makes all decisions for, afraid to disagree,
    cannot make decisions alone, difficulty making decisions alone, difficulty making everyday decisions,
    relies on others decisions, relies on husband decisions, overly dependent]

perfectionism:
  name: Perfectionism
  kind: symptom
  background: 0.001
  synonyms: [perfectionist, preoccupied with details, preoccupied with order, unable to delegate, refuses to delegate,
    workaholic, must be perfect, orderliness, miserly, rigid schedule, perfectionistic, impossibly high standards,
    lists and schedules, insists done his way, rigid and stubborn]

inattention:
  name: Inattention
  kind: symptom
  background: 0.003
  parent: poor_concentration
  synonyms: [easily distracted, inattentive, distractible, distractibility, careless mistakes, does not finish tasks,
    forgets homework, short attention span, difficulty paying attention, does not pay attention, incomplete assignments,
    often loses things, does not seem to listen, does not listen in class, poor attention, cannot stay on task]
  denials: [attention intact]

hyperactivity:
  name: Hyperactive or fidgety
  kind: symptom
  background: 0.003
  hpo: HP:0000752
  synonyms: [hyperactive child, hyperactive behaviour, fidgets, fidgety, cannot sit still, leaves seat,
    always on the go, climbs on furniture, runs around classroom, driven by a motor, difficulty staying seated, squirms,
    hyperactivity, bouncing off the walls, hyperactivity and impulsivity, inattention and hyperactivity]

interrupts_others:
  name: Interrupts or disrupts others
  kind: symptom
  background: 0.001
  parent: impulsivity
  synonyms: [blurts out, cannot wait turn, talks out of turn, difficulty waiting turn, disruptive in class,
    interrupts teacher, interrupts others, interrupts conversations, interrupts classmates]

impaired_social_reciprocity:
  name: Impaired social interaction
  kind: symptom
  background: 0.001
  hpo: HP:0012760
  synonyms: [does not respond to name, does not play with others, no pretend play, no interest in other children,
    misses social cues, dislikes being hugged, ignores other children, poor social skills, does not point to objects,
    does not interact with peers, does not interact with children, poor joint attention, lack of social reciprocity]

repetitive_behaviours:
  name: Repetitive behaviours
  kind: symptom
  background: 0.0012
  hpo: HP:0000733
  synonyms: [rocking back and forth, lines up toys, stereotyped movements, stereotypies, echolalia,
    stacking blocks repeatedly, repeats phrases, repeatedly bangs head, constantly banging head, spins wheels of toys,
    body rocking, stimming]

restricted_interests:
  name: Restricted interests or rigid routines
  kind: symptom
  background: 0.0006
  hpo: HP:4000070
  synonyms: [restricted interests, insistence on sameness, upset by change, strict routine, fixated interests,
    fascinated with trains, intense interest, upset when routine disrupted, tantrums change in routine, rigid routines,
    narrow interests]

defiance:
  name: Defiance
  kind: symptom
  background: 0.001
  synonyms: [defiant, argues with adults, argumentative, refuses to follow rules, talks back, disobedient,
    deliberately annoys, blames others, spiteful, vindictive, argues with teachers, refuses chores, disobeys,
    disrespectful, oppositional, defies authority]

anger_outbursts:
  name: Outbursts of anger
  kind: symptom
  background: 0.003
  synonyms: [temper tantrums, tantrums, angry outbursts, loses temper, fits of rage, road rage, explosive outbursts,
    temper outbursts, violent outbursts, punches walls, flies into rage, episodes of rage, throws things when angry,
    explosive temper, anger outbursts]

remorse_after_outburst:
  name: Remorse after outbursts
  kind: symptom
  background: 0.0003
  synonyms: [remorseful, regrets afterwards, feels remorse, apologizes afterward]

specific_academic_difficulty:
  name: Difficulty with reading or arithmetic
  kind: symptom
  background: 0.0005
  parent: school_difficulty
  synonyms: [difficulty reading words, reads slowly, poor spelling, reverses letters, below grade level,
    struggles with math, difficulty with math, difficulty learning to read, reading below grade,
    difficulty sounding out words]

poor_adaptive_skills:
  name: Poor adaptive skills
  kind: symptom
  background: 0.001
  synonyms: [adaptive functioning deficits, cannot tie shoes, impaired adaptive]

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
  synonyms: [wets the bed, bed wetting, enuresis, never dry at night, nighttime wetting, wakes with wet sheets]
  denials: [dry at night]

gender_incongruence:
  name: Gender incongruence
  kind: symptom
  background: 0.0003
  synonyms: [born in wrong body, wants to be a girl, wants to be a boy, identifies as other gender, binds breasts,
    dislikes genitals, transgender, trapped in wrong body, gender nonconforming]

gambling:
  name: Gambling
  kind: symptom
  background: 0.0005
  synonyms: [betting, gambling debts, chasing losses, slot machines, loses money casino, loses money poker, gambler]

low_libido:
  name: Low libido
  kind: symptom
  background: 0.007
  synonyms: [loss of libido, decreased sex drive, decreased sexual desire, no interest in sex, lost interest in sex,
    lack of sexual desire, no sex drive, poor libido]
  denials: [normal libido]

insomnia:
  name: Insomnia
  kind: symptom
  background: 0.04
  hpo: HP:0100785
  synonyms: [difficulty sleeping, poor sleep, unable to sleep, cannot sleep, sleep disturbance, sleeping poorly,
    not sleeping well, sleeplessness, disturbed sleep, problems sleeping, difficulty staying asleep,
    frequent awakenings, restless sleep, barely sleeps, hardly sleeps, broken sleep, sleepless nights,
    unable to stay asleep]
  denials: [sleeps well]

sleep_onset_insomnia:
  name: Difficulty falling asleep
  kind: symptom
  background: 0.01
  hpo: HP:0031354
  parent: insomnia
  synonyms: [unable to fall asleep, cannot fall asleep, lies awake, hours to fall asleep, tosses and turns, difficulty
    initiating sleep, hard time falling asleep, prolonged sleep latency, hours to drop off, can't get to sleep, can't
    drop off]

early_waking:
  name: Early morning awakening
  kind: symptom
  background: 0.003
  hpo: HP:0031356
  parent: insomnia
  synonyms: [terminal insomnia, wakes earlier than usual, wakes too early, wakes early cannot sleep,
    wakes early unable sleep, early morning waking]

hypersomnia:
  name: Hypersomnia
  kind: symptom
  background: 0.004
  hpo: HP:0100786
  synonyms: [sleeping more, sleeps all day, oversleeping, excessive sleeping, sleeps too much, sleeps most of day,
    increased need for sleep, hypersomnolence]

daytime_sleepiness:
  name: Daytime sleepiness
  kind: symptom
  background: 0.01
  synonyms: [daytime somnolence, sleepy during the day, falls asleep at work, falls asleep driving,
    falls asleep in class, daytime naps, dozes off, nods off, daytime drowsiness, excessive sleepiness,
    falls asleep during day, cannot stay awake, difficulty staying awake, always sleepy]

sleep_attacks:
  name: Sleep attacks
  kind: symptom
  background: 0.0005
  parent: daytime_sleepiness
  synonyms: [suddenly falls asleep, irresistible sleep, falls asleep mid conversation, irresistible urge to sleep,
    falls asleep without warning]

cataplexy:
  name: Cataplexy
  kind: symptom
  background: 0.0003
  hpo: HP:0002524
  synonyms: [collapses when laughing, knees buckle laughing, weakness when laughing, loss of tone with emotion,
    falls when laughing, jaw drops laughing, weak when excited, goes limp laughing, weakness triggered by laughter,
    weakness triggered by emotion]

sleep_paralysis:
  name: Sleep paralysis
  kind: symptom
  background: 0.0004
  hpo: HP:0025233
  synonyms: [unable to move on waking, cannot move upon awakening, paralyzed on waking, unable to move falling asleep]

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
  synonyms: [night owl, sleeps until noon, goes to bed late, delayed sleep schedule, cannot sleep until early morning]

nightmares:
  name: Nightmares
  kind: symptom
  background: 0.003
  synonyms: [bad dreams, frightening dreams, scary dreams, disturbing dreams, distressing dreams, terrifying dreams]

recalls_dream:
  name: Recalls the dream
  kind: symptom
  background: 0.0005
  synonyms: [remembers the dream, describes the dream, dream recall, recounts dream]

screaming_in_sleep:
  name: Screaming in sleep
  kind: symptom
  background: 0.0005
  synonyms: [wakes up screaming, sits up in bed screaming, awakens screaming]

no_recall_of_night_episode:
  name: No memory of the episode next morning
  kind: symptom
  background: 0.0005
  synonyms: [no recollection in morning, does not remember next morning, no memory next day,
    does not recall next morning, no memory in morning]

walking_in_sleep:
  name: Walks while asleep
  kind: symptom
  background: 0.0003
  synonyms: [wanders house asleep, gets out of bed asleep, walks around asleep]

dream_enactment:
  name: Acting out dreams
  kind: symptom
  background: 0.0006
  synonyms: [dream enactment, punches in sleep, kicks in sleep, thrashing in sleep, REM without atonia,
    violent movements sleep, shouts and kicks asleep, punches while asleep, kicks while asleep]

urge_to_move_legs:
  name: Restless or crawling legs
  kind: symptom
  background: 0.0006
  synonyms: [crawling sensation legs, creeping sensation legs, legs restless at night, uncomfortable sensation legs,
    relieved by moving legs, unpleasant sensation legs, need to move legs, urge to move legs, cannot keep legs still,
    creepy crawly legs]

loss_of_control_of_use:
  name: Problem drinking or drug use
  kind: symptom
  background: 0.002
  synonyms: [unable to cut down, blackouts from drinking, driving under the influence, annoyed by criticism drinking,
    hides bottles, loss of control over use, needs eye opener drink, morning eye opener, cannot stop drinking,
    unable to stop drinking, failed attempts to quit drinking, needs more for same effect, drunk driving, positive CAGE]
  abbreviations: [DUI]

drug_craving:
  name: Drug craving
  kind: symptom
  background: 0.001
  synonyms: [craves cigarettes, craving for drug, craving alcohol, drug seeking, urge to smoke, craves cocaine,
    craves opioids, craves heroin, nicotine cravings]

perceptual_distortion:
  name: Perceptual distortion
  kind: symptom
  background: 0.0005
  synonyms: [synesthesia, colors more vivid, walls melting, geometric patterns, slowed time perception, tasting colors,
    illusions, time seems slowed, walls breathing]

amenorrhoea:
  name: Amenorrhoea
  kind: symptom
  background: 0.012
  hpo: HP:0000141
  synonyms: [absent menses, periods stopped, not menstruated, cessation of menses, not had menstrual period,
    not had period since, not had period in months, no periods for months, no periods since, no menstrual periods,
    amenorrhoeic, stopped menstruating]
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
  name: Missed or late period
  kind: symptom
  background: 0.005
  parent: amenorrhoea
  synonyms: [late period, missed menses, period overdue, last menstrual period 6 weeks ago,
    last menstrual period 7 weeks ago, last menstrual period 8 weeks ago, last menstrual period 9 weeks ago,
    last menstrual period 10 weeks ago, last menstrual period 2 months ago, last period two months ago, missed period,
    delayed menses, LMP 6 weeks ago, LMP 7 weeks ago, LMP 8 weeks ago, last period 6 weeks ago, last period 7 weeks ago,
    last period 8 weeks ago]

irregular_periods:
  name: Irregular periods
  kind: symptom
  background: 0.012
  hpo: HP:0000858
  synonyms: [irregular menses, oligomenorrhoea, irregular menstrual cycles, menstrual irregularity, infrequent periods,
    irregular cycles, infrequent menses, skips periods, unpredictable periods, erratic periods,
    periods every few months]

light_periods:
  name: Scanty periods
  kind: symptom
  background: 0.001
  synonyms: [hypomenorrhoea, lighter periods, scant menses, light menstrual flow, scant menstrual flow]

dysmenorrhoea:
  name: Dysmenorrhoea
  kind: symptom
  background: 0.007
  hpo: HP:0100607
  synonyms: [painful periods, painful menses, menstrual cramps, menstrual pain, cramping with menses,
    painful menstrual periods, cramps with periods]

cyclical_pelvic_pain:
  name: Cyclical pelvic pain
  kind: symptom
  background: 0.002
  parent: pelvic_pain
  synonyms: [cyclic abdominal pain, abdominal pain every month, pelvic pain every month, cramps every month,
    cyclic cramping]

midcycle_pain:
  name: Mid-cycle pain
  kind: symptom
  background: 0.0006
  synonyms: [ovulation pain, midcycle pain, pain middle of cycle, midcycle cramps, pain midway between periods,
    pain halfway through cycle]

vaginal_bleeding:
  name: Vaginal bleeding
  kind: symptom
  background: 0.02
  synonyms: [spotting, bleeding per vagina, uterine bleeding, blood in vaginal vault, blood in vagina,
    bloody vaginal discharge, blood at cervical os, bleeding from cervix, brown vaginal discharge, vaginal spotting,
    PV bleeding, bleeding from os]

heavy_vaginal_bleeding:
  name: Heavy vaginal bleeding
  kind: symptom
  background: 0.005
  parent: vaginal_bleeding
  synonyms: [profuse vaginal bleeding, vaginal bleeding with clots, massive vaginal bleeding, brisk vaginal bleeding,
    severe vaginal bleeding, soaking pad every hour, soaking pad an hour, soaking multiple pads,
    soaking through pads hourly, vaginal hemorrhage, soaking pads, flooding through pads, pad every 15 minutes,
    pads in an hour]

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
    bleeding between menses, intermenstrual spotting, breakthrough bleeding, spotting between menses, midcycle spotting,
    bleeding between cycles]

postcoital_bleeding:
  name: Postcoital bleeding
  kind: symptom
  background: 0.002
  parent: vaginal_bleeding
  synonyms: [bleeding after intercourse, spotting after intercourse, bleeding after sex, postcoital spotting,
    spotting after sex, post coital bleeding, bleeding after coitus]

postmenopausal_bleeding:
  name: Postmenopausal bleeding
  kind: symptom
  background: 0.0015
  hpo: HP:0033840
  parent: vaginal_bleeding
  synonyms: [bleeding after menopause, postmenopausal spotting, post menopausal bleeding]

hot_flushes:
  name: Hot flushes
  kind: symptom
  background: 0.004
  synonyms: [hot flashes, vasomotor symptoms, sudden feelings of warmth, waves of heat, sudden sensation of heat,
    menopausal flushes]

infertility:
  name: Infertility
  kind: symptom
  background: 0.008
  hpo: HP:0000789
  synonyms: [unable to conceive, difficulty conceiving, subfertility, infertile, unable to get pregnant,
    not been able to conceive, failure to conceive, difficulty getting pregnant, trying to conceive for year,
    trying to conceive without success, trying to get pregnant for year, unsuccessfully trying to conceive,
    unable to become pregnant, not conceived despite]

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
  synonyms: [pelvic heaviness, pelvic fullness, vaginal pressure, vaginal heaviness, dragging sensation pelvis,
    dragging sensation vagina]

dyspareunia:
  name: Dyspareunia
  kind: symptom
  background: 0.006
  hpo: HP:0030016
  synonyms: [painful intercourse, pain during sex, discomfort during intercourse, painful coitus,
    pain with sexual activity, painful sexual intercourse]

painful_penetration:
  name: Pain or spasm on penetration
  kind: symptom
  background: 0.0004
  parent: dyspareunia
  synonyms: [unable to tolerate speculum, vaginal spasm, unable to insert tampon, pain on penetration,
    involuntary vaginal contraction, unable to consummate, pelvic floor spasm, penetration impossible]

vaginal_discharge:
  name: Vaginal discharge
  kind: symptom
  background: 0.012
  synonyms: [leukorrhea, discharge from vagina, discharge in vaginal vault, PV discharge]

fishy_discharge:
  name: Grey or fishy vaginal discharge
  kind: symptom
  background: 0.001
  parent: vaginal_discharge
  synonyms: [fishy odor, fishy smell, gray vaginal discharge, grey vaginal discharge, thin gray discharge, amine odor,
    off white vaginal discharge, fishy discharge, positive whiff test]
  denials: [negative whiff test]

curdy_discharge:
  name: Curd-like discharge
  kind: symptom
  background: 0.001
  parent: vaginal_discharge
  synonyms: [thick white discharge, curdy, clumpy discharge, cottage cheese discharge, cottage cheese like,
    cheesy vaginal discharge, white clumpy discharge]

frothy_discharge:
  name: Frothy or green vaginal discharge
  kind: symptom
  background: 0.0007
  parent: vaginal_discharge
  synonyms: [frothy discharge, yellow green vaginal discharge, greenish vaginal discharge, foamy vaginal discharge]

foul_vaginal_discharge:
  name: Foul vaginal discharge
  kind: symptom
  background: 0.003
  parent: vaginal_discharge
  synonyms: [malodorous vaginal discharge, foul smelling vaginal, vaginal odor, offensive vaginal discharge]

vulvar_itching:
  name: Vulvovaginal itching or burning
  kind: symptom
  background: 0.004
  parent: itching
  synonyms: [vaginal itching, vulval itching, vaginal burning, vulvar burning, vaginal irritation, vulvovaginal itching,
    vulvar itching, itchy vulva, vulvar irritation, itchy labia, itchy down below, itching down there]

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
  synonyms: [contractions every minutes, labor pains, active labor, tachysystole, regular painful contractions,
    painful contractions, having contractions every, contractions minutes apart, is in labor, went into labor,
    spontaneous labor]

ruptured_membranes:
  name: Ruptured membranes
  kind: symptom
  background: 0.003
  synonyms: [gush of fluid, water broke, leaking fluid vagina, amniotomy, leakage of amniotic fluid, waters have broken,
    leaking amniotic fluid, amniotic fluid draining]
  abbreviations: [SROM]
  denials: [intact membranes]

reduced_fetal_movement:
  name: Reduced fetal movement
  kind: symptom
  background: 0.0015
  hpo: HP:0001558
  synonyms: [no fetal movement, baby not moving, not felt baby move, baby moving less, fewer kicks, baby kicking less]
  denials: [good fetal movement, normal fetal movement, active fetal movement, fetal movements present]

postpartum_bleeding:
  name: Heavy bleeding after delivery
  kind: symptom
  background: 0.0015
  parent: vaginal_bleeding
  synonyms: [postpartum hemorrhage, hemorrhage during childbirth, delivery complicated by hemorrhage,
    heavy postpartum bleeding, excessive postpartum bleeding, massive blood loss delivery,
    significant blood loss delivery, profuse bleeding after delivery, severe bleeding after delivery,
    continued bleeding after delivery, brisk flow with clots, heavy PV loss]
  abbreviations: [PPH]

palm_sole_itching:
  name: Itchy palms or soles
  kind: symptom
  background: 0.0004
  parent: itching
  synonyms: [itchy palms, itchy soles]

breast_pain:
  name: Breast pain or tenderness
  kind: symptom
  background: 0.006
  hpo: HP:0034265
  synonyms: [mastalgia, breast tenderness, tender breasts, sore breasts, mastodynia, breast discomfort, breast pain]
  denials: [breasts nontender]

nipple_discharge:
  name: Nipple discharge
  kind: symptom
  background: 0.003
  synonyms: [breast discharge, fluid from nipple, leaking nipple, nipple drainage]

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
  synonyms: [milky nipple discharge, milky discharge breasts, white nipple discharge, milk from nipples, leaking milk,
    milky breast secretion]

personality_change:
  name: Change in personality or behaviour
  kind: symptom
  background: 0.01
  hpo: HP:0000751
  synonyms: [behavioural change, change in behaviour, altered behaviour, personality change, not acting like himself,
    not acting like herself, out of character, like a different person]

disinhibition:
  name: Disinhibition
  kind: symptom
  background: 0.002
  hpo: HP:0000734
  synonyms: [disinhibited, socially inappropriate, inappropriate comments, inappropriate behaviour, lewd,
    inappropriate remarks, tactless, loss of inhibition, no social filter]

unrefreshing_sleep:
  name: Unrefreshing sleep
  kind: symptom
  background: 0.005
  synonyms: [nonrestorative sleep, wakes up tired, does not feel rested, unrefreshed, never feels rested,
    non restorative sleep, wakes exhausted]
  denials: [wakes refreshed]
