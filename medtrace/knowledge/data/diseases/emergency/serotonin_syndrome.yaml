# Model-written; not reviewed by a clinician.
name: Serotonin syndrome
synonyms: [Serotonin toxicity, Serotonin toxidrome]
icd10cm: G90.81
urgency: emergency
department: emergency
summary: >-
  Within a day of adding tramadol, linezolid, a triptan, dextromethorphan, St John's wort or a monoamine oxidase
  inhibitor to an antidepressant, a patient becomes agitated and confused, with sweating, shivering, tremor and
  diarrhea. There is fever, tachycardia, hypertension, dilated pupils and hyperactive bowel sounds. Hyperreflexia and
  inducible, spontaneous or ocular clonus, greatest in the legs, are the key signs.
per_100k: 4
age: {newborn: 0.01, infant: 0.01, child: 0.05, teen: 0.6, young: 1, middle: 0.9, old: 0.6}
female_share: 0.6
course: [hours, days]
findings:
  serotonergic_drug: 0.9
  ssri: 0.6
  snri: 0.2
  maoi: 0.2
  tramadol: 0.2
  linezolid: 0.08
  triptan: 0.08
  st_johns_wort: 0.06
  mdma_use: 0.06
  known_depression: 0.65
  new_medication: 0.5
  agitation: 0.7
  confusion: 0.6
  sweating: 0.72
  tremor: 0.6
  clonus: 0.7
  hyperreflexia: 0.8
  myoclonus: 0.35
  muscle_rigidity: 0.3
  fever: 0.65
  tachycardia: 0.85
  raised_blood_pressure: 0.6
  mydriasis: 0.55
  diarrhoea: 0.4
  hyperactive_bowel_sounds: 0.3
  flushing: 0.25
  raised_ck: 0.25
  hyporeflexia: 0.01
settled_by: [Clinical diagnosis (Hunter criteria), Creatine kinase]
treatments: [medication, supportive]
