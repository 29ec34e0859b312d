# Model-written; not reviewed by a clinician.
name: Rabies
synonyms: [Rabies encephalitis, Rabies virus infection, Lyssavirus infection]
icd10cm: A82.9
urgency: emergency
department: infectious_diseases
summary: >-
  One to three months after a bite from a dog abroad or contact with a bat, a patient has fever, headache and tingling
  at the healed wound, then agitation, confusion and hallucinations. Attempts to drink, or a draft of air, provoke
  painful throat spasms, and saliva pools and drools. Paralysis and coma follow. Neurons contain eosinophilic
  cytoplasmic Negri bodies.
per_100k: 0.03
age: {newborn: 0, infant: 0.05, child: 1, teen: 0.9, young: 0.8, middle: 0.7, old: 0.4}
female_share: 0.35
course: [days]
findings:
  hydrophobia: 0.72
  animal_bite: 0.6
  dog_bite: 0.35
  bat_or_cave_exposure: 0.35
  fever: 0.82
  agitation: 0.78
  confusion: 0.72
  drooling: 0.62
  dysphagia: 0.58
  paraesthesia: 0.42
  hallucinations: 0.3
  headache: 0.42
  muscle_cramps: 0.3
  seizure: 0.22
  foreign_travel: 0.3
  photophobia: 0.2
  csf_lymphocytes: 0.25
  negri_bodies: 0.2
  flaccid_weakness: 0.15
  anxiety: 0.55
  insomnia: 0.3
  bizarre_behaviour: 0.35
settled_by: [Rabies PCR on saliva and nuchal skin biopsy, Antibody in serum and CSF]
treatments: [supportive, immunotherapy]
