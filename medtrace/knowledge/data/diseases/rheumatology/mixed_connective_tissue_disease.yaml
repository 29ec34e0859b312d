# Model-written; not reviewed by a clinician.
name: Mixed connective tissue disease
synonyms: [Sharp syndrome, MCTD]
icd10cm: M35.1
urgency: routine
department: rheumatology
summary: >-
  A young woman has Raynaud phenomenon, swollen puffy hands, polyarthritis, fatigue and aching proximal muscle weakness,
  sometimes with sclerodactyly, a malar rash, reflux and exertional dyspnea. Severe kidney and brain disease are
  uncommon. Creatine kinase is often raised. There is a high-titer speckled antinuclear antibody with anti-U1
  ribonucleoprotein antibodies.
per_100k: 0.5
age: {newborn: 0, infant: 0.002, child: 0.06, teen: 0.3, young: 1, middle: 0.7, old: 0.25}
female_share: 0.86
course: [months, years]
findings:
  raynaud_phenomenon: 0.92
  puffy_fingers: 0.7
  joint_pain: 0.88
  joint_swelling: 0.45
  myalgia: 0.5
  proximal_weakness: 0.42
  fatigue: 0.62
  sclerodactyly: 0.35
  heartburn: 0.4
  dysphagia: 0.28
  malar_rash: 0.22
  exertional_dyspnoea: 0.35
  raised_ck: 0.42
  anti_rnp: 0.97
  antinuclear_antibody: 0.97
  raised_esr: 0.65
  anti_dsdna: 0.06
  proteinuria: 0.08
  raised_pulmonary_pressure: 0.18
  leucopenia: 0.35
  hair_loss: 0.22
settled_by: [Anti-U1 RNP antibody]
treatments: [medication]
