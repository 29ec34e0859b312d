# Model-written; not reviewed by a clinician.
name: Scorpion sting
synonyms: [Scorpion envenomation, Bark scorpion sting, Scorpionism]
icd10cm: T63.2X1A
urgency: urgent
department: emergency
summary: >-
  In the desert Southwest, a patient stung on the foot or hand has immediate burning pain and tingling, made much worse
  by tapping, with almost no swelling. Young children may become restless with jerking limbs, roving eye movements,
  tongue fasciculations, drooling, tachycardia and hypertension. Some species cause vomiting, pancreatitis or pulmonary
  edema.
per_100k: 4
age: {newborn: 0.02, infant: 0.3, child: 1, teen: 0.7, young: 0.8, middle: 0.6, old: 0.4}
female_share: 0.5
course: [hours]
findings:
  scorpion_contact: 0.85
  southwest_us_exposure: 0.45
  anaphylaxis_trigger: 0.4
  paraesthesia: 0.65
  neuropathic_pain: 0.35
  agitation: 0.35
  myoclonus: 0.2
  opsoclonus: 0.15
  nystagmus: 0.15
  fasciculations: 0.15
  hypersalivation: 0.2
  tachycardia: 0.5
  raised_blood_pressure: 0.4
  vomiting: 0.2
  sweating: 0.2
  skin_necrosis: 0.01
settled_by: [Clinical diagnosis]
treatments: [supportive, medication]
