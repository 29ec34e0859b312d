# Model-written; not reviewed by a clinician.
name: Poliomyelitis
synonyms: [Polio, Paralytic poliomyelitis, Poliovirus infection, Infantile paralysis]
icd10cm: A80.9
urgency: emergency
department: infectious_diseases
summary: >-
  An unvaccinated child from an endemic region has fever, sore throat and vomiting, then headache, a stiff neck and
  muscle pain, followed within days by asymmetric flaccid paralysis, usually of one leg and worse proximally. Reflexes
  are absent, with fasciculations and later wasting, while sensation is normal. Spinal fluid has lymphocytes, and
  poliovirus is found in stool.
per_100k: 0.04
age: {newborn: 0, infant: 0.5, child: 1, teen: 0.3, young: 0.15, middle: 0.04, old: 0.02}
female_share: 0.45
course: [days]
findings:
  leg_weakness: 0.9
  flaccid_weakness: 0.7
  areflexia: 0.62
  hyporeflexia: 0.85
  fever: 0.78
  unvaccinated: 0.6
  myalgia: 0.5
  hypotonia: 0.45
  muscle_atrophy: 0.35
  fasciculations: 0.3
  neck_stiffness: 0.35
  headache: 0.42
  immigrant: 0.4
  sore_throat: 0.25
  csf_lymphocytes: 0.42
  enterovirus_test: 0.2
  bulbar_weakness: 0.12
  numbness: 0.02
  babinski_sign: 0.005
  raised_csf_protein: 0.6
settled_by: [Poliovirus PCR on stool, CSF examination, Spine MRI]
treatments: [supportive, physiotherapy]
