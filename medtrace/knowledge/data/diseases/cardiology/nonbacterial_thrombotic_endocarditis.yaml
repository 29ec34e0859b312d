# Model-written; not reviewed by a clinician.
name: Nonbacterial thrombotic endocarditis
synonyms: [Marantic endocarditis, Libman-Sacks endocarditis, Verrucous endocarditis, NBTE]
icd10cm: I38
urgency: urgent
department: cardiology
summary: >-
  A patient with advanced mucinous adenocarcinoma, lupus or antiphospholipid antibodies has an embolic stroke or
  infarcts of the kidney, spleen or fingers, with little or no fever. A soft murmur may be heard. Echocardiography shows
  small vegetations on the mitral or aortic valve, and repeated blood cultures are negative. The vegetations consist of
  sterile platelets and fibrin.
per_100k: 0.5
age: {newborn: 0, infant: 0, child: 0, teen: 0.05, young: 0.5, middle: 1, old: 0.9}
female_share: 0.6
course: [days, weeks]
findings:
  vegetation: 0.95
  sterile_vegetation: 0.7
  cancer: 0.55
  connective_tissue_disease: 0.35
  antiphospholipid_antibody: 0.35
  antinuclear_antibody: 0.35
  brain_infarct: 0.55
  focal_weakness: 0.5
  murmur: 0.45
  weight_loss: 0.4
  venous_thromboembolism: 0.25
  raised_d_dimer: 0.7
  thrombocytopenia: 0.3
  renal_perfusion_defect: 0.15
  malar_rash: 0.12
  fever: 0.15
  positive_blood_culture: 0.01
settled_by: [Transoesophageal echocardiography, Blood cultures, Antiphospholipid antibodies]
treatments: [medication]
