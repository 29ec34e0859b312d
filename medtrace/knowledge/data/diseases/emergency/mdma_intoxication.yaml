# Model-written; not reviewed by a clinician.
name: MDMA intoxication
synonyms: [Ecstasy intoxication, Ecstasy overdose, MDMA toxicity, Methylenedioxymethamphetamine intoxication]
icd10cm: T43.641A
urgency: emergency
department: emergency
implies: mdma_use
summary: >-
  A young person who took a pill and danced all night at a rave is euphoric and unusually affectionate, then becomes
  confused or has a seizure. There is intense thirst with heavy water drinking, jaw clenching, sweating, dilated pupils,
  tachycardia, hypertension and high temperature. Serum sodium is low. Creatine kinase, creatinine and transaminases may
  be raised, with brisk reflexes or clonus.
per_100k: 6
age: {newborn: 0, infant: 0, child: 0.003, teen: 0.7, young: 1, middle: 0.06, old: 0.002}
female_share: 0.48
course: [hours]
findings:
  party_setting: 0.82
  mdma_use: 0.45
  mydriasis: 0.72
  tachycardia: 0.88
  raised_blood_pressure: 0.7
  fever: 0.65
  sweating: 0.62
  bruxism: 0.42
  hyponatraemia: 0.5
  elevated_mood: 0.42
  polydipsia: 0.32
  confusion: 0.5
  agitation: 0.42
  seizure: 0.22
  hyperreflexia: 0.2
  raised_ck: 0.28
  hyperpyrexia: 0.18
  hallucinations: 0.18
  nausea: 0.22
settled_by: ["Serum sodium, creatine kinase and core temperature", Urine toxicology]
treatments: [supportive, medication]
