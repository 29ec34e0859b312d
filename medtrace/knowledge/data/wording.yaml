# Model-written and not reviewed by a clinician. How a phrase of the vocabulary may be varied and still be found.

# Words that a phrase and a note may hold or leave out.
fillers: [a, an, the, of, in, "on", at, to, into, onto, for, from, by, with, over, upon, is, are, was, were, be, been, being,
  has, have, had, his, her, their, my, your, its, he, she, it, they, i, you, him, them, me, that, which, this, these, there,
  when, while, during, as, also, some, any, do, does, did, "'s", "'m", "'ve", am, ":", "(", ")"]

# Words that a note may add to a phrase at no cost, but must hold if the phrase does.
light: [left, right, l, r, lt, rt, bilat, sided, bilateral, both, side, area, region, feel, appear, very, mildly, slightly, markedly, moderately, quite,
  really]

# Words that their stem would confuse with another.
unstemmed: [inhalant, inhalants, inhaler, inhalers, immunosuppressant, immunosuppressants, rigorous, organism, organisms,
  position, positional, ulcerative, depressor, laboratory, labored, laboured, operation, patience,
  medical, university, arrested, cancerous, generally, normally, consistent, presents, presented, several, testes, extremely, leading,
  lasting, affected, reducible, episodic, weakly, faint, lactating, skinned, systemic, irritant, irritants, digital, handfuls,
  radiator, productive, hospitalized, hospitalised, periodic, personality, affection, visualized, visualised, concentric,
  initiative, positioning, reactivation, elevators, canned, diffusion, oriental, apartment, aspart, overeating, overlying,
  fitting, flaring, nile, hardly, stabbing, sediment, clinic, significance, playful, immune, general, sever, graves, wellness, scissoring,
  tired, overwhelmed, guarding, infiltrated, shaving, confusing, thrilled, maculae]

# After these, "A" and "I" name a kind, as in "hepatitis A".
lettered: [hepatitis, vitamin, group, type, influenza, haemophilia, hemophilia, protein, immunoglobulin, mobitz, hep, factor,
  chiari, troponin, lead, class, chromogranin, arylsulfatase, hexosaminidase, galactosidase, coxsackie, bipolar]

# What parts the items of a list. A phrase reaches across one only to share a word, as in "pain and swelling of the knee".
separators: [",", and, or, nor, /]
prepositions: [of, in, over, "on", at, around]
links: [is, are, was, were, appears, shows, reveals, with, ":", to, during, when, while, after]
# After a separator these open a new clause, into which no phrase reaches.
openers: [he, she, it, they, i, his, her, the, a, an, has, have, had, is, was, are, were, says, reports, there, which, who]

# Between the words of a phrase these deny it, as in "the spleen is not enlarged".
negatives: ["no", not, "n't", never, without, non]

# With one of those or of these, a term's `denials` deny it outright. The rest, as "lungs clear", are normal findings.
denying: [afebrile, unable, cannot, apyrexial, painless, free, denies, denied, negative, neg, absent, none, nil, nkda, nonsmoker]

# Words that stand for each other.
same:
  - [pain, painful, ache, aches, aching, achy, hurt, hurts, hurting]
  - [raised, elevated, elevation, high, increased]
  - [low, reduced, decreased, diminished]
  - [feel, felt]
  - [markedly, significantly, profoundly]
  - [swelling, swollen]
  - [enlarged, enlargement]
  - [abdomen, abdominal, belly, tummy]
  - [difficulty, trouble, difficult]
  - [unable, inability]
  - [absent, lack, "no", without]
  - [not, "n't"]
  - [can, ca]
  - [loss, lost, losing, lose]
  - [worse, worsens, worsened, worsening, aggravated, exacerbated]
  - [relieved, relief, improves, improved, alleviated, better, eases, eased]
  - [red, redness, erythema, erythematous, reddish, reddened]
  - [yellow, yellowish]
  - [white, whitish]
  - [blue, bluish]
  - [green, greenish]
  - [itch, itchy, pruritic, pruritus]
  - [foot, feet]
  - [tooth, teeth]
  - [face, facial]
  - [kidney, renal]
  - [liver, hepatic]
  - [lung, pulmonary]
  - [vagina, vaginal]
  - [uterus, uterine]
  - [ovary, ovarian]
  - [testis, testes, testicle, testicular]
  - [scrotum, scrotal]
  - [pelvis, pelvic]
  - [vision, visual]
  - [muscle, muscular]
  - [edema, edematous]
  - [scale, scaly]
  - [papule, papular]
  - [vesicle, vesicular]
  - [pustule, pustular]
  - [bulla, bullae, bullous]
  - [rod, bacilli, bacillus]
  - [cocci, coccus]
  - [nucleus, nuclei]
  - [dilated, dilation, dilatation]
  - [thickened, thickening]
  - [stool, feces, poo, poop]
  - [urine, wee, pee]
  - [sputum, phlegm]
  - [eyelid, lid]
  - [weight, wt]
  - [discharge, gunk]
  - [umbilicus, umbilical, navel]
  - [breastbone, sternum]
  - [menses, menstruation]
  - [radiograph, xray]
  - [rectum, rectal]
  - [anus, anal]
  - [colon, colonic]
  - [esophagus, esophageal]
  - [pancreas, pancreatic]
  - [bleeding, hemorrhage]
  - [embolism, embolus, emboli]
  - [stone, calculus, calculi]
  - [ureter, ureteral, ureteric]
  - [cornea, corneal]
  - [retina, retinal]
  - [femur, femoral]
  - [tibia, tibial]
  - [fibula, fibular]
  - [humerus, humeral]
  - [patella, patellar]
  - [clavicle, clavicular]
  - [meniscus, meniscal, menisci]
  - [vertebra, vertebral, vertebrae]
  - [phalanx, phalanges, phalangeal]
  - [duodenum, duodenal]
  - [aorta, aortic]
  - [larynx, laryngeal]
  - [metastasis, metastases]
  - [keratosis, keratoses]
  - [stenosis, stenoses]
  - [thrombosis, thromboses, thrombus]
  - [nevus, nevi, naevi]
  - [neuropathy, neuropathies]
  - [disc, disk]
  - [tendinopathy, tendinitis, tendonitis, tendinosis]
  - [postoperative, postop]

# Two words that are read as one.
pairs: {absence of: absent, malignant neoplasm: cancer}

# The text encoder takes these for their opposites or their neighbours, so a paraphrase may neither add nor drop one.
decisive: [not, "no", never, only, unable, able, more, less, fewer, raised, low, worse, relieved, loss, gain, well, good, fine,
  normal, regular, usual, stop, resolved, before, after, sudden, gradual, upper, lower, hot, cold, morning, evening, night,
  painless, pain, solid, liquid, examination, change, same, every, other, small, large, light, dark, pale, red, yellow, green,
  white, black, gray]

# Words of any note, which a likeness to a profile must not rest on.
bland: [old, year, month, week, day, hour, minute, second, ago, time, today, yesterday, since, recent, recently,
  earlier, later, initially, lately, shortly, one, two, three, four, five, six, seven, eight, nine, ten, first, third,
  twice, once, few, several, multiple, many, much, more, most, less, least, each, every, all, other, same, such, own,
  single, total, per, about, around, before, after, until, between, throughout, within, below, above, along, through,
  across, against, under, out, "off", down, away, then, than, where, what, how, still, even, always, often, usually,
  sometimes, occasionally, frequently, mostly, especially, otherwise, further, well, like, can, will, would, could,
  should, may, might, just, only, very, quite, little, slightly, mildly, extremely, grossly, abnormally, woman, man,
  boy, girl, male, female, person, people, patient, child, children, adult, friend, family, wife, husband, mother,
  father, parent, boyfriend, girlfriend, herself, himself, name, age, physician, doctor, nurse, team, emergency,
  department, room, office, clinic, hospital, center, ambulance, primary, care, urgent, visit, appointment, admission,
  arrival, presentation, presents, presented, review, system, history, medical, medicine, health, healthy, examination,
  exam, physical, inspection, palpation, auscultation, evaluation, check, routine, vital, sign, symptom, complaint,
  problem, condition, status, laboratory, lab, study, test, value, level, count, concentration, analysis, result,
  finding, imaging, image, figure, photograph, exhibit, scan, ray, radiograph, radiography, mri, ultrasound, ecg,
  electrocardiogram, biopsy, microscopy, microscopic, procedure, mmhg, air, treated, treatment, therapy, medication,
  prescribed, managed, performed, ordered, sent, given, placed, receiving, underwent, required, used, follow, include,
  involving, accompanied, associated, significant, remarkable, notable, similar, different, various, usual, general,
  complete, mild, moderate, minimal, minor, start, began, begun, onset, end, stop, continue, occur, become, became,
  seem, seen, see, appear, appearance, look, notice, feel, felt, experience, ask, question, answer, say, said, tell,
  talk, believe, think, thought, claim, insist, try, attempt, want, need, seek, request, find, found, get, got, go,
  going, come, came, make, made, take, took, taken, keep, put, return, spend, spent, living, live, work, home, house,
  place, way, part, area, region, side, size, term, matter, nature, course, amount, episode, period, occasion, interval,
  able, unable, difficulty, difficult, change, better, worse, worsening, stable, normal, regular, cooperative, calm,
  alert, oriented,
  cxr, non, last, night, morning, acute, upper, lower, student]

# Abbreviations that are also words: they count only in capitals, among words that are not.
everyday: [all, men, ten, sad, map, pan, hit, pet, cap, aids, aid, art, ash, bad, cad, cat, cup, dad, dip, dish, doe, fad, fap,
  fast, fat, fish, fit, gad, gas, got, had, ham, hat, hop, ice, lad, lam, led, let, lip, mad, mat, mono, net, nets, pad, pal,
  pat, pep, pin, pod, pop, pot, pots, rad, ram, rap, rat, red, rem, sat, sip, tap, tar, tea, tic, tin, tip, top, wed, add,
  odd, arm, ape, age, are, aim, cast, dress, charge, crest, poems, pandas, scad, slap, press, pres, hellp, sam, tia, ana, ed, pam,
  pea]

# These terms raise or lower an alert by themselves, so their phrases must stand in order, with nothing of weight inside.
literal: [not_breathing, cardiac_arrest, pulseless, emergency_response, feels_well, just_happened, overdose, suicide_plan,
  penetrating_injury, airway_obstruction, gasping, lethal_means, strangulation, swallowed_battery, allergic_reaction, ashen,
  residual_deficit, athlete, responds_only_to_stimulus, coma, gaze_deviation, reduced_consciousness,
  dx.no_acute_illness]

# After a "no" these deny a phrase that has one: "no loss of reflexes" is not "no reflexes".
reversing: [loss, low, raised, abnormal, pathological, pathologic, asymmetric, asymmetry, change, difficulty, problem, deficit,
  adventitious, added, extra, sign, evidence]

# Rightly spelt words that no phrase holds, and that would be taken for a slip.
correct: [teres, paeds, centile, centiles, coord, longus, subcarinal, preop, phaco, prolene, trach, trache, acromiale, gastroc, faucial,
  periprostatic, livor, chole, coude, colonoscope, prolactinemia, centor, resited, contin, cornual, surgicel, neurolytic, labra,
  trochlea, weeker, ovral, trigemini, subdermal, valvar, glutes, venosus, spinae, contracta, onlay, nocte, spont, granulomata,
  nonataxic, cystically, homan, dermol]

# A slip is never corrected from one of these to another.
opposed_prefixes: [[hyper, hypo], [micro, macro], [inter, intra], [abduct, adduct], [ante, anti], [ureth, urete]]

# The rest is for the names of diseases alone.

# Words that say where, how bad or how long. A note may put them inside a name, and a label around it.
qualifiers: [left, right, bilateral, unilateral, sided, upper, lower, mid, middle, distal, proximal, medial, lateral, anterior,
  posterior, superior, inferior, internal, deep, base, tip, midshaft, index, ring, little, first, second, third, fourth, fifth, sixth,
  seventh, eighth, ninth, tenth, 1st, 2nd, 3rd, 4th, 5th, 6th, 7th, 8th, 9th, 10th, 11th, 12th, mild, moderate, severe, minor, massive,
  giant, extensive, early, advanced, localized, multiple, multifocal, multilevel, acute, subacute, chronic, new, onset, recurrent,
  persistent, permanent, paroxysmal, intermittent, longstanding, progressive, stable, controlled, uncontrolled, poorly, refractory,
  intractable, symptomatic, asymptomatic, uncomplicated, complicated, unspecified, idiopathic, spontaneous, traumatic,
  nontraumatic, postoperative, displaced, nondisplaced, undisplaced, comminuted, spiral, metastatic, invasive, decompensated,
  exacerbation, flare, suspected, probable, adult, pediatric]

# A label with one of a pair does not name a disease that has the other in its name.
opposites: [[acute, chronic], [upper, lower], [anterior, posterior], [medial, lateral], [proximal, distal], [left, right]]

# In a name, each of the listed words may stand for the first, but not the first for them.
narrower:
  cancer: [carcinoma, adenocarcinoma, malignancy]
  carcinoma: [cancer, adenocarcinoma]
  tumor: [neoplasm]
  colon: [sigmoid, cecum, cecal, rectosigmoid]
  gastric: [stomach]
  ovarian: [adnexal]
  infarction: [infarct]
  fracture: [broken, broke]
  tear: [torn, tore, rupture]
  rupture: [tear, torn, tore]
  sprain: [strain]
  herniation: [herniated, prolapse, extrusion]
  poisoning: [overdose, toxicity]
  toxicity: [overdose, poisoning]
  overdose: [poisoning, toxicity]
  abuse: [misuse, dependence, addiction]
  dependence: [addiction]
  deficiency: [insufficiency]
  palsy: [paralysis]
  radius: [radial]
  ulna: [ulnar]
  calcaneal: [calcaneus, calcaneum]
  mandibular: [mandible, jaw]
  nasal: [nose]
  diaphragmatic: [diaphragm, hemidiaphragm]
  splenic: [spleen]
  finger: [thumb, fingertip]
  shaft: [diaphysis, diaphyseal, midshaft]
  bowel: [intestinal]
  skin: [cutaneous]
  cutaneous: [skin]
  neonatal: [newborn]
  acetaminophen: [tylenol]
  visit: [check, checkup, review, appointment]

# A longer phrase that adds only these to a name leaves the disease named: "tested positive for covid", "asthma check".
about_a_disease: [positive, pos, detected, tested, pcr, naat, check, review, alert, clinic]

# These share a stem with a word of a name, and mean something else: "burning in the arm" is no burn.
never_in_names: [burning, fluttering, straining, tearful]

# What follows these in a label is a cause or a complication of the disease before them.
complications: [with, without, due to, caused by, secondary to, complicated by, associated with, induced by, presenting as, from,
  following, after]
