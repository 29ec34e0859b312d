# Model-written; not reviewed by a clinician.
name: Psittacosis
synonyms: [Parrot fever, Ornithosis, Chlamydia psittaci infection, Chlamydophila psittaci pneumonia]
icd10cm: A70
urgency: urgent
department: infectious_diseases
summary: >-
  One to two weeks after contact with a sick parrot, parakeet or poultry, a bird owner or pet shop worker has abrupt
  fever, rigors, severe headache, myalgia and dry cough. There may be photophobia, relative bradycardia and
  splenomegaly, with few chest signs. The white count is normal and transaminases are mildly raised. Chest radiograph
  shows a lower lobe infiltrate, and Chlamydia psittaci PCR or serology is positive.
per_100k: 0.1
age: {newborn: 0, infant: 0, child: 0.04, teen: 0.1, young: 0.6, middle: 1, old: 0.6}
female_share: 0.47
course: [days, weeks]
findings:
  fever: 0.97
  headache: 0.8
  dry_cough: 0.72
  myalgia: 0.65
  chills: 0.6
  dyspnoea: 0.35
  bird_exposure: 0.7
  organic_dust_exposure: 0.6
  crackles: 0.5
  relative_bradycardia: 0.17
  splenomegaly: 0.15
  photophobia: 0.15
  raised_transaminases: 0.48
  cxr.infiltration: 0.7
  cxr.consolidation: 0.45
  raised_crp: 0.9
  leucocytosis: 0.15
  high_fever: 0.55
  epistaxis: 0.06
settled_by: [Chlamydia psittaci PCR or serology]
treatments: [antibiotics]
