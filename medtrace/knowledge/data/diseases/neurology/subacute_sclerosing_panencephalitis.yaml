# Model-written; not reviewed by a clinician.
name: Subacute sclerosing panencephalitis
synonyms: [SSPE, Dawson encephalitis]
icd10cm: A81.1
urgency: urgent
department: neurology
summary: >-
  An unvaccinated child or teenager who had measles in infancy shows months of falling school performance and
  personality change, then repetitive myoclonic jerks, seizures, ataxia, visual loss and dementia, progressing to
  rigidity and coma. EEG shows periodic high-voltage complexes. Spinal fluid has oligoclonal bands and very high measles
  antibody titers.
per_100k: 0.05
age: {newborn: 0, infant: 0, child: 1, teen: 0.9, young: 0.15, middle: 0, old: 0}
female_share: 0.3
course: [months]
findings:
  cognitive_decline: 0.85
  myoclonus: 0.85
  personality_change: 0.6
  school_difficulty: 0.55
  dx.measles: 0.5
  unvaccinated: 0.5
  measles_test: 0.5
  periodic_sharp_waves: 0.45
  seizure: 0.45
  ataxia: 0.4
  oligoclonal_bands: 0.3
  immigrant: 0.35
  vision_loss: 0.2
  spasticity: 0.25
  fever: 0.05
settled_by: [CSF measles antibody, EEG]
treatments: [supportive, medication]
