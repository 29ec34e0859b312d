# Model-written; not reviewed by a clinician.
name: African trypanosomiasis
synonyms: [Sleeping sickness, African sleeping sickness, Trypanosoma brucei infection]
icd10cm: B56.9
urgency: urgent
department: infectious_diseases
summary: >-
  After a painful tsetse fly bite on safari or in rural Africa, a patient has a chancre at the site, then intermittent
  fever, headache, joint pain, itching and enlarged posterior cervical nodes. Weeks to months later come daytime
  somnolence with insomnia at night, personality change, tremor, ataxia and finally coma. Flagellated trypomastigotes
  are seen in blood, node aspirate or spinal fluid.
per_100k: 0.02
age: {newborn: 0, infant: 0.05, child: 0.3, teen: 0.6, young: 1, middle: 0.8, old: 0.3}
female_share: 0.42
course: [weeks, months]
findings:
  africa_exposure: 0.98
  fly_bite: 0.52
  inoculation_lesion: 0.35
  fever: 0.82
  periodic_fever: 0.45
  headache: 0.75
  posterior_cervical_lymphadenopathy: 0.52
  daytime_sleepiness: 0.6
  insomnia: 0.35
  confusion: 0.4
  tremor: 0.22
  ataxia: 0.2
  itching: 0.3
  weight_loss: 0.35
  joint_pain: 0.3
  splenomegaly: 0.25
  low_haemoglobin: 0.45
  csf_pleocytosis: 0.42
  trypanosomes: 0.92
  coma: 0.08
settled_by: ["Microscopy of blood, node aspirate and CSF"]
treatments: [medication]
