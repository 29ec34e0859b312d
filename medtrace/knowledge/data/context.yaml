# Model-written and not reviewed by a clinician. docs/reference/knowledge.md explains each field.

# A cue `before` its terms governs them until one of `ends`; a `next` one governs only the term beside it, and an
# `opening` one counts only as a sentence's first word. One that is `after` a term looks back a few words, and
# `after_list` over a whole list. Those that are also `between` govern both neighbours.
absent:
  before: ["no", not, n't, never, without, w/o, denies, deny, denied, denying, negative for, neg for, free of,
    absence of, absent, no longer, cannot hear, cannot see, could not hear, neither, nor, nil, lacks, ruled out for,
    unremarkable for, resolution of, ø, ∅, °, "-ve for", "negatives:", "symptoms absent:", none of, nothing to suggest,
    no c/o, nil c/o, no complaints of, nil s/o, pertinent negatives, negative, are negative for, were negative for,
    otherwise negative for, all negative for, clear of, unrevealing for, failed to show, failed to demonstrate,
    failed to reveal, fails to show, fails to demonstrate, could not feel, could not find, could not elicit,
    could not appreciate, cannot feel any, cannot appreciate, unable to elicit, unable to appreciate, unable to detect,
    nothing to indicate, rather than, have ruled out, effectively ruled out, hasnt, doesnt, didnt, isnt, havent,
    never been, neg hx of, devoid of, nobody in the family, no one in the family, no one else, nobody else,
    has not seen, have not seen, had not seen, not seen by, has not noted, has not reported, not seen anyone,
    not known to be, not known to have, none of the features of, negative study for, negative scan for,
    negative examination for, negative exam for]
  after: [absent, denied, negative, not seen, not present, not heard, not noted, not identified, not visible,
    not detected, not found, not appreciated, not elicited, not palpable, not observed, nonreactive, non reactive,
    not reported, ruled out, excluded, free, no longer present, neg, "-ve", no longer seen, no longer heard,
    has cleared, not visualized, not visualised, not evident, not demonstrated, not apparent, lacking, refuted, r/o'd,
    not felt, no longer visualized, no longer evident, no longer there, no longer palpable, not reproduced]
  after_list: [were denied, are denied, were absent, are absent, were negative, are negative, all negative, all absent,
    all denied, are not seen, are not identified, are not present, were not seen, were not present, were not identified,
    are lacking, have not been a feature, are not a feature, were all denied, were all negative, are all negative,
    are all absent, both absent, both negative, both denied, has none, had none, "- none", ": none of these",
    ": neither"]
  ends: [admitted, referred, brought, seen for, found, arrives, transferred, developed, develops, now, who, has, had,
    reports, reported, endorses, admits, describes, notes, is, was, shows, showed, reveals, revealed, there is,
    there are, positive for, only, just, other than, apart from, aside from, but, and now, and the, and he, and she,
    and his, and her, and then, and today, and i, became, becomes, states, says, started, began, does have, did have,
    does report, does admit, bar, save for, with the exception of, whose, so he, so she, and finds]
  next: [neg, zero, nad for, "-ve"]
family:
  before: [family history of, family hx of, fh of, fhx of, father, mother, brother, sister, sibling, parent, son,
    daughter, grandfather, grandmother, uncle, aunt, cousin, wife, husband, partner, roommate, dad, mum, mom, nephew,
    niece, grandson, granddaughter, grandchild, grandma, grandpa, granny, nan, stepfather, stepmother, fiance, fiancee,
    boyfriend, girlfriend, spouse, flatmate, housemate, classmate, teammate, coworker, co worker, colleague, neighbour,
    neighbor, friend, mate, cellmate, relative, in law, another patient, another resident, another child, a customer,
    a passenger, a pupil, a stranger, fhx, fh, mgm, mgf, pgm, pgf, little girl, little boy, his child, her child,
    granddad, grandad, workmate, shipmate, everyone at home, others at home, children at, kids at, several children,
    other residents, source patient, index case, family member, mother's side, father's side, maternal side,
    paternal side, birth mother, stepson, stepdaughter, family history includes, family history is significant for,
    family history significant for, family history is positive for, family history positive for,
    family history is notable for, family history notable for, family history is remarkable for, family hx includes,
    fam hx of, fam hx, nobody in the family, no one in the family, no one else, nobody else, sister was found to have,
    brother was found to have, mother was found to have, father was found to have, his twin, twin has, twin had,
    whole household, household has, other children have, grandparent, another girl, another boy, another man,
    another woman, another person, another driver, other driver]
  after: [in the family, runs in the family, run in the family, runs in his family, runs in her family,
    runs in my family, in his family, in her family, in my family, in relatives, among relatives, on dad's side,
    on mum's side, on mom's side, on his father's side, on her father's side, on his mother's side,
    on her mother's side]
  ends: [he, she, i, patient, child, baby, says, said, states, reports, reported, notes, noted, noticed, because,
    brought, called, found, him, brings, describes, mentions, explains, adds, recalls, thinks, worried, concerned,
    observed, saw, calling, calls, phoning, phones, phoned, rang, ringing, rings, messaging, writes, speaking,
    witnessed, heard, drove, pt, resident, tells, told, feels, because of, measured, checked, recorded, worried about,
    concerned about, asks, wants, requests, denies, believes, insists, confirms, finds, noticing, provides,
    gives the history, accompanies, accompanied, at bedside, at the bedside, is well, are well, is fine, are fine,
    giving, gave, gives]
possible:
  before: [possible, possibly, probable, suspected, suspect, suspicion of, suspicious for, rule out, r/o, to exclude,
    query, concern for, concerning for, evaluate for, assess for, question of, questionable, may have, might have,
    may be, consider, cannot exclude, cannot rule out, can't exclude, can't rule out, differential includes, exclude,
    to assess for, ddx, versus, vs, c/f, concerned for, worrisome for, suspicious of, suspicion for, may represent,
    might represent, could represent, may reflect, could reflect, may indicate, could be, might be, possibility of,
    not sure whether, unsure whether, unclear whether, uncertain whether, cannot remember whether, wondered about,
    wondering about, queried, look for, looking for, work up for, workup for, evaluated for, evaluation for possible,
    to confirm or refute, differential diagnosis includes, differential diagnoses include, differentials include,
    considerations include, cannot be sure of, can not exclude, can not rule out, not exclude, not rule out,
    indeterminate for, equivocal for, "vs.", may be due to, might be due to, could be due to, may have been due to,
    correlate for, correlate clinically for, correlation for, cannot entirely exclude, cannot completely exclude]
  after: [suspected, possible, cannot be excluded, cannot be ruled out, not excluded, not ruled out, not been ruled out,
    not been excluded, versus, vs, "vs.", on the differential, is a possibility, is a consideration,
    cannot be entirely excluded, not entirely excluded, cannot be completely excluded, remains possible,
    could have this appearance, could give this appearance, may have this appearance]
  next: [equivocal, question, perhaps, maybe]
  between: [versus, vs, "vs."]
  ends: [given, because, because of, due to, in view of, in light of, in the setting of, on the basis of,
    contributing to, causing, who, and he, and she]
# Advice, risks, teaching and targets. They are given as possible, but raise no alert.
hypothetical:
  before: [if, unless, in case of, in the event of, should you, should she, should he, should they, watch for,
    watch out for, look out for, monitor for, observe for, return for, return with, risk of, risks of, risks including,
    risks include, risks explained, risks discussed, risks covered, "risks:", risks are, consented for, small chance of,
    screen for, side effects include, side effects may include, side effects discussed, may cause, can cause,
    can lead to, could mean, as needed for, prn for, to prevent, to avoid, prevention of, call for, call back for,
    call 911 for, call 999 for, ring for, 999 for, 911 for, 000 for, seek care for, seek help for, seek urgent care for,
    seek emergency care for, seek medical attention for, notify for, report any, return to ed for, return to the ed for,
    return to the er for, return to the emergency department for, go to the er for, go to er for, go to the ed for,
    go to ed for, go to a&e for, go to a&e with, go to l&d for, attend hospital with, attend a&e with, attend ed with,
    return precautions, precautions for, precautions given, precautions reviewed, precautions discussed, safety net,
    safety netted, safety netting, safety advice, worsening advice, advice given, red flags explained,
    red flags discussed, red flag advice, warning signs, warned about, warned of, warned re, told about, told to report,
    advised to report, advised about, advised re, advised of, advised on, counselled on, counseled on, counselled about,
    counseled about, counselled re, counseled re, educated on, educated about, education on, taught, teaching on,
    guidance on, leaflet on, leaflet about, information on, went over, reviewed signs of, discussed signs of,
    explained signs of, knows to, aware to, course on, read about, reading about, action plan, emergency plan,
    rescue plan, goal, aim, aim for, aiming for, target, targets, titrate to, hold for, threshold, triggers are,
    call parameters, critical limits, critical values are, anticipatory guidance, discussed, discussion of, covered,
    explained, reviewed the signs, the signs of, symptoms to watch, rules revised, rules reviewed, sick day rules,
    plan reads, care plan says, seek emergency care, seek urgent care, seek help, seek care, seek medical,
    emergency care for, ed for, er for, ed if, call 999 if, red flags given, red flags covered, counselling, counseling,
    counselled, counseled, education, educated, advice on, advice re, advice about, leaflet, handout, fears, feared,
    fear of, worries about, worried about having, scared of, terrified of, anxious about, dreamt, advert about,
    article about, programme about, documentary, video about, letter about, first aid, training in, what to do,
    how to recognise, how to spot, contraindications, complications include, complications discussed, criteria,
    reference range, alarm limits, escalate for, notify provider, call doctor for, call md for, for use in,
    reserved for, prescribed for emergencies, reminded, reminder, talked through, talked about, chatted about,
    talks about, when to, consent covers, consent includes, "consent:", consented, warning, warnings, red zone,
    yellow zone, amber zone, crisis plan, written plan, written advice, knows the signs, know the signs,
    aware of the signs, signs to look for, talk about, talk on, teaching, teaches, indications for, reasons to,
    rewritten, instructed, should thoughts, should symptoms, go straight to a&e with, go to emergency with,
    go to the er with, "advised:", refreshed, nearly had a, almost had a, return if, call if, seek help if, hold,
    triggers, went through, footer, chemo teach, reviewed that, risk for, risks and, potential complications,
    possible complications, complications including, complications such as, complications of surgery, can result in,
    may result in, could result in, may lead to, could lead to, chance of, likelihood of developing, to reduce the risk,
    protect against, to ward off, monitored for, watched for, observed for, followed for signs of,
    followed up for signs of, followed closely for, should a, should any, should the, should there, should suicidal,
    warned him, warned her, told to expect, page md for, page for, call md if, transfuse for, at onset of,
    at the onset of, at the first sign of, anticipatory, in case, card supplied, card given, seek immediate,
    return immediately for, come back for any, come back with any, go to the emergency room for, return to clinic for,
    reasons to return, read online about, risk factors for, benefits and risks, reduces the likelihood of,
    protection against, risks reviewed, risks included, have been discussed, has been discussed, attend emergency for,
    attend immediately for, attend urgently for, attend ed for, would want, card saying, leaflet saying,
    red flags such as, "red flags (", red flags including, call the office with, call the office for,
    call the clinic with, call the clinic for, call with any, call us with, call us for]
  after: [precautions, advice, leaflet, card, warning signs, education, teaching, counselling, counseling, prevention,
    training, awareness, risk, risks, target, safety net, safety netting, red flags, advice given, advice provided,
    leaflet given, precautions given, precautions reviewed, precautions discussed, action plan, emergency plan,
    care plan, kit, susceptible, protocol reviewed, red flags discussed, red flags explained, red flags given,
    cannot be assessed, not assessed, recognition, alert fired, alert card, unlikely, less likely, doubtful,
    protocol utilizing, protocol using, protocol ct, protocol study, not documented, not tested, sick day rules,
    risks reviewed, risks discussed]
  after_list: [were explained, were discussed, all explained, all discussed, would need, would mean, would warrant,
    should prompt, are reasons to, warrants a call, ring hotline, dial 999, dial 911, dial 000, straight to a&e,
    means 999, needs 999, needs hospital, are all reasons, explained to patient, needs an ambulance, need an ambulance,
    requires the er, requires an ambulance, require emergency, means an ambulance, to give glucagon, go to the er,
    go to a&e, go to the ed, go straight to, would be an emergency, is a 999, ring 000, phone the ward,
    phone labour ward, leaflet given, leaflet texted, leaflet sent, card given, go to emergency, were reviewed with,
    were explained to, have been explained, have been discussed, would be a reason, would be reasons, ") discussed",
    ") explained"]
  ends: [now, currently, has just, found, arrived, arrives, but, p/w, with the team, with family, registrar, consultant,
    attending, agrees, accepted, and now, and this morning, and today, and tonight, he gets, she gets, i get, given his,
    given her, because of, due to, in view of, given the, and had, and developed, and then, and became]
  next: [prn, "p.r.n.", expect, kit for, doubt, doubt that this is, doubtful for, less likely, unlikely, unlikely to be,
    unlikely to represent, low suspicion for, low suspicion of, low probability of, low probability for,
    low concern for, not convinced of, argues against, arguing against, worried it's, worried it is, worried it was,
    panicked about, scared me about, concerns of having, concerned that he might have, concerned that she might have]
  opening: [should]
historical:
  before: [history of, hx of, h/o, past, previous, previously, prior, former, s/p, status post, known, pmh of, pmhx of,
    baseline, b/l, remote, resolved, stopped taking, discontinued, used to take, healed, comparison, compared with,
    compared to, earlier, born by, delivered by, implanted after, last episode, previous report, prior report]
  after: [years ago, last year, in the past, as a child, in childhood, resolved, repaired, healed, coiled, clipped,
    stented, drained, treated in, recovered, fully recovered, now recovered, excised, resected, has resolved,
    has passed, has disappeared, went away, cleared up, fully treated, in remission]
  after_list: [have resolved, all resolved, both resolved, full recovery, none since, all long healed, all resolved now]
  ends: [now, today, currently, current, new, who, reports, developed, develops, having, is, has, admitted, and now,
    was brought, brought in, after a]
  next: [used to be, used to get, used to have, once had, prev, old]

# An illness in these lists is an old one. A complaint there may be today's.
problems:
  before: ["problems:", "problem list:", "hx:", "history:", "chronic:", "chronic conditions:", "diagnoses:",
    "comorbidities:", pmh, pmhx, b/g, bg of, background of, before that, survivor of, survived, recovered from,
    discharged after, follow up after, follow up for, follow up of, review after, recovering from, anniversary of,
    k/c/o, kco, known case of, on from, year after, years after, months after, implanted, history lists,
    history is significant for, history significant for, history is also significant for, history includes,
    history is remarkable for, history is notable for, history is positive for, completed treatment for, sequelae of,
    late effects of, got over, carries a diagnosis of]
  ends: [now, today, currently, current, new, developed, develops, admitted, brought, found, just, p/w, and now]
  next: [since his, since her, since my, following his, following her, after his, after her, residual from,
    longstanding, long standing, pre existing, last]
  after: [clinic, survivor, rehab, rehabilitation]

# A disease named after one of these is the writer's or a test's conclusion, not an illness that the patient also has.
concluded:
  before: [consistent with, compatible with, suggestive of, suggesting, suggests, indicative of, indicating, indicates,
    characteristic of, typical of, diagnostic of, diagnostic for, in keeping with, confirms, confirmed, confirming, shows,
    showed, showing, reveals, revealed, revealing, demonstrates, demonstrated, evidence of, findings, impression, assessment,
    diagnosis, dx, likely]

# A disease or a drug named with one of these is not one that the patient has, or takes.
unrelated:
  before: [vaccinated against, vaccinated for, immunized against, vaccination against, vaccine for, prophylaxis for,
    prophylaxis against, screened for, screening for, tested for, testing for, worried about, afraid of, fear of,
    contact with, exposure to, exposed to, outbreak of, allergic to, allergy to, allergies to, intolerant of,
    intolerance to, "allergies:", "allergy:", "immunizations:", "vaccinations:", screening mammogram for,
    screening colonoscopy for]
  after: [vaccine, vaccination, immunization, shot, prophylaxis, screening, exposure, contact, outbreak, allergy, jab,
    screen, booster, surveillance, ppx, screening for]
  ends: [has, had, is, was, now, who, takes, taking, diagnosed, developed, showed, shows, revealed, confirmed, positive]

# A heading opens a section of a `kind`, and may give what stands in it one of the cues above. One with no kind heads a
# part of its section. A heading in capitals that is not listed goes to the first rule that has one of its `words`.
sections:
  rules:
    - kind: family
      cue: family
      headings: [family history, family hx, fh, fhx, fam hx, family medical history, family psychiatric history, family]
      words: [family history, family medical, family hx]
    - kind: social
      headings: [social history, social hx, shx, sh, soc hx, social, habits, personal history, occupation, travel history,
        sexual history, substance use, lifestyle, shx/fhx, fhx/shx, family and social history, social and family history,
        family/social history, family history/social history, diet history]
      words: [social, habits, legal, marital, occupational, substance, employment]
    - kind: reason
      headings: [chief complaint, chief complaints, chief concern, cc, c/c, pc, presenting complaint, presenting problem,
        complaint, reason, reason for visit, reason for the visit, reason for consultation, reason for consult,
        reason for referral, reason for admission, reason for attendance, reason for call, reason for exam,
        reason for examination, reason for study, indication, indications, clinical indication, clinical history,
        clinical details, clinical information, clinical question, clinical, referred for, visit type, triage complaint]
      words: [reason, indication, indications, chief]
    - kind: drugs
      cue: unrelated
      headings: [allergies, allergy, drug allergies, medication allergies, immunizations, immunisations, vaccinations, vaccines]
      words: [allergies, intolerance, immunization]
    - kind: drugs
      headings: [medications, medication, medicines, meds, current medications, current meds, home medications, home meds,
        drug history, dh, dhx, drugs, regular medications, medication list, repeat medication]
      words: [medications, medication, meds]
    - kind: present
      headings: [history of present illness, history of the present illness, history of presenting illness,
        history of presenting complaint, history of present complaint, present illness, hpi, hpc, hopc, subjective, s,
        interval history, interim history, course, hospital course, clinical course, ed course, brief history, presentation,
        progress, events, overnight, overnight events, today, now, update, addendum, situation, symptoms, narrative]
      words: [present illness, presenting, course, interval, subjective, brief history]
    # After a chief complaint these tell today's story, and elsewhere often list old illnesses.
    - {kind: present, cue: problems, headings: [hx, history]}
    - kind: past
      cue: historical
      headings: [past medical history, past history, medical history, pmh, pmhx, past medical hx, past surgical history, psh,
        pshx, surgical history, surgeries, operations, background, previous medical history, past psychiatric history,
        past medical and surgical history, past ocular history, other medical history]
      words: [past, previous, prior, medical history, surgical history, pmh]
    - kind: past
      cue: problems
      headings: [problems, problem list, chronic, chronic conditions, chronic problems, diagnoses, comorbidities,
        inactive problems, resolved problems, past problems, major past problems, obstetric history, obstetrical history,
        gynecological history, gyn history, birth history, birth hx, psychiatric history, cardiac history, oncology history,
        developmental history, alerts, flags, illnesses, risk factors, coronary risk factors]
      words: [birth, developmental, risk factors]
    - kind: review
      headings: [review of systems, review of system, review of symptoms, ros, systems review, system review,
        systemic enquiry, systems enquiry]
      words: [review of systems]
    - kind: conclusion
      cue: possible
      headings: [differential, differentials, differential diagnosis, differential diagnoses, ddx]
    - kind: conclusion
      cue: concluded
      headings: [impression, impressions, imp, assessment, a, diagnosis, dx, final diagnosis, final diagnoses, conclusion,
        conclusions, assessment and plan, impression and plan, assessment/plan, impression/plan, a/p, a and p, opinion,
        working diagnosis, principal diagnosis, primary diagnosis, discharge diagnosis, discharge diagnoses, formulation]
      words: [impression, diagnosis, diagnoses, conclusion]
    - kind: plan
      cue: hypothetical
      headings: [return precautions, precautions, safety net, safety netting, advice, risks, risks discussed, risks explained,
        counselling, counseling, education, patient education, anticipatory guidance, warning signs, call parameters, targets,
        counseling points, counselling points, safety advice, discharge instructions, discharge advice, instructions,
        red flag advice, worsening advice, consent, informed consent, action plan, emergency plan, sick day rules,
        escalation plan, seek emergency care, seek help if, return if, call if, goals]
      words: [instructions, goals, consent]
    - kind: plan
      headings: [plan, p, recommendations, recommendation, management, treatment, disposition, follow up, follow-up, followup,
        mx, actions]
      words: [plan, recommendations]
    - kind: results
      headings: [results, labs, lab, bloods, investigations, ix, tests, studies, data, imaging, radiology, findings,
        laboratory data, laboratory studies, lab results, test results, diagnostic studies, diagnostics, interpretation,
        report, technique, ecg, ekg, cxr, ct, mri, echo, ultrasound, x-ray, chest x-ray, urinalysis, pathology]
      words: [laboratory, laboratories, lab, labs, results, studies, imaging, diagnostic, radiographs, radiological, x-ray,
        x-rays, ct, mri, interpretation]
    - kind: exam
      headings: [physical examination, physical exam, physical, examination, exam, on examination, on exam, o/e, oe, pe,
        objective, o, vital signs, vitals, vs, obs, observations, mental status examination, mental state examination, mse]
      words: [examination, exam, vital]
    - {cue: absent, headings: [denies, denied, negative for, pertinent negatives]}
  # These stay in a section that is laid out by systems, such as the review. Elsewhere they open the examination.
  systems: [general, gen, general appearance, constitutional, heent, head, eyes, ears, nose, throat, mouth, ent, neck, chest,
    lungs, respiratory, resp, pulmonary, heart, cardiac, cardiovascular, cv, cvs, abdomen, abdo, abd, gastrointestinal, gi,
    genitourinary, gu, genitalia, rectal, pelvic, breasts, back, extremities, ext, musculoskeletal, msk, skin, neurologic,
    neurological, neuro, cns, psychiatric, psych, endocrine, hematologic, lymphatic]
  bare: [o/e, on examination, on exam]   # headings that need no colon
  # In a list of the past, a sentence that opens with one of `resumes`, or gives one of the `vital_signs`, is of today.
  resumes: [today, tonight, now, this morning, this afternoon, this evening, currently, presents, on arrival, overnight,
    he is now, she is now, patient is now, he now, she now, back today, back now]
  vital_signs: [heart_rate, systolic_blood_pressure, respiratory_rate, oxygen_saturation, temperature]

# At the start of a note, the relative after one of these is the patient: "wife phoning about her husband".
reporting: [calling about, calling for, called about, calls about, phoning about, phoning for, phoned about,
  phones about, rang about, rings about, rings for, ringing about, ringing for, messaging about, writing about,
  calling regarding, this is about, daughter found, son found, wife found, husband found, mother found, father found,
  mum found, mom found, dad found, rang to say, called to say, phoned to say, calling to say, ringing to say,
  phoning to say, rang because, called because, calling because]

# These end the reach of every cue.
ends: [but, however, although, though, except, yet, whereas, while, presents, presented, presenting, complains, complaining,
  c/o, comes, attends, p/w]

# These hold a cue's words without being one.
inert: [finds herself, finds himself,
  no sound at all, makes no sound, making no sound, no change, no increase, no improvement, no relief, no better,
  not only, not improved, not improving, not relieved, not responding, not resolved, not better, no response,
  without improvement, without relief, gram negative, hour history of, day history of, week history of,
  month history of, year history of, night history of, history of present illness, history of presenting complaint,
  prior to, previous to, past day, past week, past month, past few, past several, past hour, over the past,
  for the past, in the past few, during the past, by his mother, by her mother, by his father, by her father,
  by his wife, by her husband, by his daughter, by her daughter, by his son, by her son, by his parents, by her parents,
  not on, not taking, presents with a history of, presented with a history of, presenting with a history of, as if,
  not sure, not know, not known, not clear, not certain, cannot, can't, could not, couldn't, previously healthy,
  previously well, previously fit, no history available, and her parents, and his parents, pulses, by their parents,
  no longer able, no known cause, that her son, that his son, that their son, that her daughter, that his daughter,
  that their daughter, normal range, normal value, normal values, by friend, by a friend, by friends, by his friend,
  by her friend, by neighbour, by a neighbour, by neighbor, by colleague, by a colleague, by coworker, by partner,
  by wife, by husband, by mum, by mom, by dad, by mother, by father, by son, by daughter, by parents, by boyfriend,
  by girlfriend, by roommate, by flatmate, by his partner, by her partner, with wife, with husband, with his wife,
  with her husband, with daughter, with son, with her daughter, with his daughter, with mum, with mom, with mother,
  with dad, with partner, with friend, with friends, per wife, per husband, per mother, per mom, per mum, per father,
  per dad, per daughter, per son, per partner, per friend, per parents, according to her mother, according to his wife,
  from son, from daughter, from wife, from husband, from mother, from mum, past the, half past, no one, not been able,
  not able, not touched, not responding to, not relieved by, not settling, not helped, no effect, no help, not stopping,
  will not, won't, discussed with, explained to, not sure if, unsure if, unclear if, asks if, asking if, wonders if,
  even if, see if, no longer responding, year old, years old, month old, months old, week old, weeks old, day old,
  days old, hours old, hour old, yr old, yrs old, mo old, wk old, whom she, whom he, whom i, tetanus covered,
  tetanus booster, tetanus status, tetanus up to date, cannot hold, can hold, unable to hold, to hold, on hold,
  no interval change, no appreciable change, no significant change, no real change, electric shock like, shock like,
  no worse, no worsening of, no progression of, no significant progression, no decrease, no reduction in, no let up,
  no idea, no doubt, no matter, no sooner, not so much, not insignificant, not infrequently, not uncommonly, not deny,
  without warning, without getting, without becoming, without feeling, without having to, otherwise negative,
  not helping, not controlled, not control, not touch, not help, not aware of the, not settled, but not limited to,
  but are not limited to, but is not limited to, but were not limited to, is seen to suggest, is identified to suggest,
  is present to suggest, is noted to suggest, covered in, covered with, should have, should be, should i,
  week's history of, day's history of, month's history of, weeks' history of, days' history of, after presenting,
  no trigger, no clear trigger, no obvious trigger, no known trigger, not seek help, not seek care, not seek medical,
  not a day goes by without, 12 old, 52 old, 7 old, as advised, cant hold, can't hold, not hold, hold his, hold her,
  hold my, hold a]

denials:
  # These hand a denial on to its object: "does not think he has had a fever", "no problems with fever".
  carriers: [a, an, any, the, his, her, their, my, this, these, that, of, to, be, been, being, is, are, was, were, has,
    have, had, having, he, she, it, there, they, i, ever, yet, really, actually, currently, further, more, other, new,
    recent, recently, significant, obvious, definite, such, get, gets, got, getting, develop, develops, developed,
    experience, experienced, experiencing, report, reports, reported, endorse, endorses, describe, describes, admit,
    admits, note, notes, noted, notice, noticed, complain, complains, complaining, c/o, present, presents, think,
    believe, feel, recall, remember, told, known, see, seen, show, shows, showed, reveal, reveals, revealed,
    demonstrate, find, found, appear, appears, seem, seems, suffer, suffered, diagnosed, treated, associated,
    consistent, compatible, suspicious, concerning, worrisome, concern, concerns, evidence, sign, signs, symptom,
    symptoms, history, episode, episodes, recurrence, return, problem, problems, trouble, issues, difficulty,
    difficulties, remarkable, positive, with, for, from, felt, started, "on", become, became, findings, attend]
  # What follows one of these is not denied, though the list may go on: "no pain with exercise, cough or fever".
  pauses: [with, for, after, following, from, since, due to, because, despite, given, in view of, explain, explains,
    relieves, relieved, when]
  # These mark a thing as there, while something else is denied: "no blood in the diarrhoea".
  definite: [the, his, her, my, their, this, these]
  # Denials that announce a list.
  listing: [denies, deny, denied, denying, negative, neg, negatives]
  # After a comma these open a new statement, as in "No chest pain, worsening breathlessness".
  restarts: [worsening, increasing, progressive, persistent, ongoing, mild, marked, small, moderate, large, new, some,
    mildly, slightly, slight, minimal, frequent, occasional, intermittent, very, still, definite, stable, positive, pos]
  # These do so even far into an announced list.
  affirming: [some, mildly, slightly, still, ongoing, positive, pos]
  # A denial of one of these is complete at the comma: "no PMH, crushing chest pain".
  complete: [pmh, pmhx, hx, history, allergies, meds, medications, medication, comorbidities, risk factors,
    medical problems, difficulty, distress, concerns, complications, incident, issues, travel, contacts, fh, fhx, note]
  # Before one of these, the thing has now happened: "never had a headache like this".
  unless_before: [like this, like it, this bad, this severe, so bad, as bad, before today, before now, until, till]
  # These may follow the answer in "Fever: no", which otherwise denies the word after it: "Chest pain: no radiation".
  remarks: [at, in, "on", since, today, now, per, for, during, so far, and, but, as, currently, stated, voiced,
    elicited, observed, identified, detected, expressed, plan, intent]
  # Denials that are often about a verb, and then end at the comma: "not eating, confused".
  verbal: [not, n't, never, no longer, without, w/o]

experiencers:
  # These may stand between an illness and the relative who has it: "stroke in both parents".
  kinship: [a, an, the, his, her, my, both, one, two, three, several, of, maternal, paternal, first, older, younger,
    elder, half, patient's, biological]
  # A cue with one of these is not the subject, so that one of the `verbs` returns to the patient.
  no_subject: [history, hx, fh, fhx]
  verbs: [has, have, is, who, developed, develops, now]
  # With one of these, a complaint after a relative's illness is the patient's: "Flatmate has flu, cough since Monday".
  timed: [since, today, tonight, this morning, now, hour, hours, days, yesterday]
  # After a comma, one of these keeps a complaint with the relative.
  having: [has, have, had, who, with, is, was, died, also, both, all]
  # A note that opens with one of these is about that relative, unless it holds one of `patients` or an age.
  familiar: [dad, mum, mom, grandad, granddad, grandpa, grandma, granny, nan]
  patients: [patient, pt, child, baby, boy, girl, son, daughter, i, me, too, also, history]

# What follows a colon, an equals sign or a dash in a template, as in "Fever: no".
answers:
  absent: ["no", "n", none, nil, neg, negative, absent, denies, denied, never, "false", "0"]
  present: ["yes", "y", present, positive, pos, "true"]
# What a form holds in place of an answer.
unanswered: [unknown, unsure, not known, not asked, not assessed, not examined, not recorded, not documented, not done, n/a]

sides:
  left: [left, left sided, l, lt, lll, lul]
  right: [right, right sided, r, rt, rll, rul, rml]
  bilateral: [bilateral, bilaterally, both, bibasal, bibasilar, b/l]

directions:
  high: [raised, elevated, high, increased, positive, prolonged, numerous, many, elevation of, increase in, ↑]
  low: [low, reduced, decreased, suppressed, undetectable, decrease in, ↓]
  normal: [normal, negative, within normal limits, wnl, not raised, not elevated, none, within the reference range,
    within normal range, within the normal range, in the normal range, unremarkable]

# What a stretch of results was measured in. It holds until another is named, or the paragraph or a sentence in prose ends.
specimens:
  blood: [serum, blood count, blood test, plasma, cbc, fbc, chemistry, metabolic panel, blood gas, blood work,
    abg, arterial, arterial gas, bloods, labs, u&e, bmp, cmp]
  venous: [vbg, venous gas, venous gases, venous blood gas, venous blood gases, venous blood, venous sample]
  urine: [urine, urinalysis, dipstick, urinary, ua, u/a]
  csf: [csf, cerebrospinal fluid, lumbar puncture, spinal tap]
  synovial: [synovial fluid, arthrocentesis, joint aspiration, joint aspirate, joint fluid]
  pleural: [pleural fluid, thoracentesis, thoracocentesis]
  ascitic: [ascitic fluid, paracentesis, peritoneal fluid]

durations:
  days: {minute: 0.0007, min: 0.0007, hour: 0.0417, hr: 0.0417, h: 0.0417, day: 1, d: 1, night: 1, week: 7, wk: 7, w: 7,
    fortnight: 14, month: 30, mo: 30, mth: 30, year: 365, yr: 365, /24: 0.0417, /7: 1, /52: 7, /12: 30}
  numbers: {a: 1, an: 1, one: 1, two: 2, three: 3, four: 4, five: 5, six: 6, seven: 7, eight: 8, nine: 9, ten: 10,
    eleven: 11, twelve: 12, a couple of: 2, couple of: 2, a few: 3, few: 3, several: 4, many: 6, past: 1, last: 1}
  since: {this morning: 0.25, last night: 0.5, yesterday: 1, last week: 7, last month: 30, last year: 365}
  before: [for, x, over, during, past, last, since, lasting, duration]   # "for 3 days" ends a list of complaints
  after: [history, hx, of, duration]                                     # "3-day history of" opens one
  onset: [started, starting, began, beginning, onset, developed, noticed, appeared, since]   # "began 3 days ago"

# A verb, a count, and a drug or one of the `forms`.
overdoses:
  verbs: [took, taken, swallowed, ingested, ate, eaten, downed, consumed]
  between: [about, around, approx, approximately, roughly, up, to, over, at, least, maybe, x, of, his, her, my, the, "~", a]
  at_least: 12
  many: [twelve, fifteen, sixteen, twenty, thirty, forty, fifty, sixty, seventy, eighty, ninety, hundred, dozen, dozens, handful,
    handfuls, bottle, packet, box, boxes, packets, packs, strips]
  forms: [tablets, tabs, pills, capsules, caps, caplets]

# A year, a month, "years ago" and the words of `past` put their clause in the past, or the statement that they open.
dating:
  past: [last year, last month, last spring, last summer, last autumn, last fall, last winter, last christmas,
    in the spring, in the summer, in the autumn, in the winter, earlier this year, as a baby, as an infant,
    as a neonate, as a toddler, as a child, as a teen, as a teenager, as a student, in infancy, in childhood,
    in her twenties, in his twenties, in her teens, in his teens, at the time, back then, long ago, long healed,
    previous pregnancy, last pregnancy, previous admission, last admission, prior admission, at easter, at christmas,
    during childhood, when young, when younger, while in college, back in college, back in the army, in her thirties,
    in his thirties, in her forties, in his forties, in her fifties, in his fifties, as a young man, as a young woman,
    as an adolescent, some time ago, with her first baby, first pregnancy was, in the distant past, in the remote past,
    as a boy, as a girl, last birth, last delivery, previous delivery, that same year]
  ongoing: [since, from, began, begun, started, starting, onset, first noticed, over the, for the, during the,
    in the last, until, due, than, born, dob, expires, booked, edd, next, expiry, valid, scheduled, recall, repeat,
    follow up, review on, presents at, presented at, presenting at, today at, now at, referred at]   # before the time, these say that it is not over
  parting: [but, now, today, like, similar, same, as in, as with, unlike, compared, was, down from, up from, who, which, after,
    following, despite, versus, vs]   # between a term and a later time, these keep the two apart
  narrating: [developed, admitted]   # these end the past, except as the verb of a sentence that a past time opens
  # These are as past as the last time that was named, unless one of `recent` has come between.
  then: [at that time, at that point, during that admission, that admission, that hospitalization, on that occasion]
  recent: [today, tonight, now, yesterday, this morning, this afternoon, this evening, last night, overnight, currently,
    recently, recent, hour, hours, minutes, day, days, week, weeks, weekend, this admission, presents, presented, arrival,
    ambulance, ems, paramedics, en route, emergency, er, ed, transferred, here, since, just]
  # In the story of the present illness, an illness told with one of these, and nothing `recent`, is an earlier episode.
  over: [and was treated, was treated for, been treated for, was hospitalized for, was hospitalised for, been hospitalized,
    been hospitalised, was discharged, hospitalization was complicated by, for which he underwent, for which she underwent,
    underwent stenting, and recovered, made a full recovery, did well, has done well, rehabilitation]
  # What the patient was `admitted` with days ago is past, once the note tells of a `new_event`.
  admitted: [admitted, presented, admission for, admission with, inpatient with, treatment for]
  new_event: [today sudden, today suddenly, now sudden, sudden onset today, today developed, now developed, has now developed,
    today he developed, today she developed, this morning he developed, this morning she developed, this morning developed,
    overnight developed, overnight he developed, overnight she developed, new today, today new, now new, now has new,
    called to see, asked to see, atsp, ctsp, suddenly, sudden, acutely, new onset]
  # With one of these, a complaint after "history of" is today's.
  under_way: [worsening, progressive, increasing, sudden, since, starting, beginning, today, this morning,
    over the past, over the last]
  # A cue of the past with one of these words goes on over a list of complaints.
  listing: [history, hx, h/o, pmh, pmhx, report, episode, comparison]
  # After a past time these go on with the same episode: "an infarct in 2019, complicated by shock".
  continuing: [complicated by, requiring, needing, presenting then, presenting in, when he presented,
    when she presented]
  # Before one of these a complaint is no mere topic: "discussed chest pain which began last night".
  begun: [which began, that began, which started, that started, since]

# A line that opens with a short label holding one of these, or a date, starts an entry of a note of several visits.
visits:
  # Never the present visit.
  copied: [copied, imported, pasted from, carried forward, brought forward, pulled forward, prior visit, previous visit,
    last visit, prior note, previous note, old note, previous entry, prior entry, old entry, previous admission,
    prior admission, last admission, previous attendance, last attendance, earlier visit, prior encounter,
    previous encounter, last encounter, old letter, last letter, previous letter, per h&p, carried over, copy of,
    historical note, archived, old record, from the old]
  # The past only beside an entry that is labelled as the present.
  past: [discharge summary, admission summary, discharge letter, admission note, from admission, on admission, last year,
    last month, last week, years ago, months ago, weeks ago, discharge note, ed note, neonatal summary, summary,
    clinic letter, birth record, operation note, op note, delivery note, icu note, transfer summary]
  other_dates: [dob, date of birth, birth date, lmp, edd, due, next, follow up on, booked, onset, since, expires, until, printed, plan]
  present: [today, tonight, this visit, current visit, this encounter, current encounter, this attendance, this morning,
    this afternoon, this evening, overnight, now, interval history, update, addendum, new entry, today's contact,
    today's visit]
  day: [day, d, pod, hd, hospital day, post op day, postop day, postoperative day, ppd]
