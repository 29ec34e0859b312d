# Model-written; not reviewed by a clinician.
name: Diphtheria
synonyms: [Respiratory diphtheria, Pharyngeal diphtheria, Corynebacterium diphtheriae infection]
icd10cm: A36.9
urgency: emergency
department: infectious_diseases
summary: >-
  An unvaccinated child or recent immigrant has sore throat, low-grade fever, hoarseness and difficulty swallowing. A
  thick gray adherent pseudomembrane covers the tonsils and pharynx and bleeds when scraped. Cervical nodes and edema
  produce a bull neck, with foul breath and stridor. Myocarditis with heart block and palatal paralysis may follow.
  Culture on tellurite agar grows club-shaped gram-positive rods with a positive Elek test.
per_100k: 0.05
age: {newborn: 0.01, infant: 0.2, child: 1, teen: 0.7, young: 0.4, middle: 0.25, old: 0.15}
female_share: 0.5
course: [days]
findings:
  sore_throat: 0.9
  pharyngeal_membrane: 0.92
  fever: 0.78
  cervical_lymphadenopathy: 0.7
  bull_neck: 0.4
  unvaccinated: 0.8
  immigrant: 0.45
  dysphagia: 0.4
  hoarseness: 0.3
  stridor: 0.2
  halitosis: 0.25
  tonsillar_exudate: 0.45
  malaise: 0.55
  toxic_appearance: 0.4
  corynebacterium: 0.85
  ecg.conduction_disturbance: 0.15
  cranial_nerve_palsy: 0.1
  splenomegaly: 0.02
  dyspnoea: 0.25
  barking_cough: 0.12
  odynophagia: 0.45
settled_by: [Throat culture with toxin testing]
treatments: [immunotherapy, antibiotics, supportive]
