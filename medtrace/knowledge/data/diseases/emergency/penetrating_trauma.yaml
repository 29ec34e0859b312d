# Model-written; not reviewed by a clinician.
name: Penetrating trauma
synonyms: [Stab wound, Gunshot wound, Penetrating chest trauma, Penetrating abdominal trauma]
icd10cm: T14.8XXA
urgency: emergency
department: emergency
term: penetrating_injury
summary: >-
  A knife or bullet has entered the trunk, neck or a limb. The wound bleeds, and there may be shock, breathlessness, a
  tender abdomen or a lost pulse.
per_100k: 30
age: {newborn: 0, infant: 0.05, child: 0.2, teen: 0.6, young: 1, middle: 0.7, old: 0.3}
female_share: 0.12
course: [hours]
findings:
  penetrating_injury: 0.97
  trauma: 0.9
  bleeding_anywhere: 0.7
  skin_break: 0.6
  tachycardia: 0.55
  hypotension: 0.3
  dyspnoea: 0.25
  abdominal_pain: 0.25
settled_by: [Primary survey, Ultrasound and CT]
treatments: [surgery, supportive]
