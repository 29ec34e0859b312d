# Model-written; not reviewed by a clinician.
name: Primary biliary cholangitis
synonyms: [Primary biliary cirrhosis, PBC]
icd10cm: K74.3
urgency: routine
department: gastroenterology
summary: >-
  A middle-aged woman has months of fatigue and generalized itching that is worse at night, often with dry eyes and
  mouth or thyroid disease. There are excoriations, xanthelasma, darkened skin and hepatomegaly, with jaundice later.
  Alkaline phosphatase, GGT, cholesterol and IgM are raised and antimitochondrial antibody is positive. Bile ducts are
  normal on imaging; biopsy shows granulomatous destruction of small ducts.
per_100k: 2.5
age: {newborn: 0, infant: 0, child: 0, teen: 0.005, young: 0.25, middle: 1, old: 0.7}
female_share: 0.9
course: [months, years]
findings:
  itching: 0.82
  fatigue: 0.82
  jaundice: 0.38
  excoriations: 0.35
  xanthelasma: 0.3
  hyperpigmentation: 0.22
  hepatomegaly: 0.42
  dry_eyes: 0.22
  dry_mouth: 0.22
  ruq_pain: 0.18
  steatorrhoea: 0.1
  raised_alp: 0.96
  marked_alp: 0.5
  raised_ggt: 0.65
  raised_bilirubin: 0.48
  raised_transaminases: 0.52
  hypercholesterolaemia: 0.52
  raised_igm: 0.35
  antimitochondrial_antibody: 0.88
  antinuclear_antibody: 0.28
  florid_duct_lesion: 0.45
  dilated_bile_ducts: 0.01
  bile_duct_beading: 0.01
  fever: 0.02
settled_by: [Antimitochondrial antibody and alkaline phosphatase, Liver ultrasound]
treatments: [medication]
