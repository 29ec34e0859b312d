# Model-written; not reviewed by a clinician.
name: Heparin-induced thrombocytopenia
synonyms: [Type II heparin-induced thrombocytopenia, Heparin-induced thrombocytopenia and thrombosis,
  Heparin-associated thrombocytopenia]
icd10cm: D75.829
urgency: emergency
department: haematology
summary: >-
  Five to ten days after starting heparin, often following cardiac or orthopedic surgery, a hospitalized adult's
  platelet count falls by more than half. There is new venous or arterial thrombosis, with a swollen or cold painful
  limb, pulmonary embolism or skin necrosis at injection sites, and little bleeding. Antibodies to platelet factor 4 and
  the serotonin release assay are positive.
per_100k: 5
age: {newborn: 0, infant: 0, child: 0.01, teen: 0.03, young: 0.2, middle: 0.7, old: 1}
female_share: 0.56
course: [days]
findings:
  thrombocytopenia: 0.96
  heparin: 0.95
  pf4_antibody: 0.96
  recent_surgery: 0.55
  recent_hospital_stay: 0.5
  calf_swelling: 0.35
  leg_pain: 0.35
  venous_thromboembolism: 0.45
  noncompressible_vein: 0.3
  cold_pale_limb: 0.12
  skin_necrosis: 0.15
  dyspnoea: 0.2
  raised_d_dimer: 0.6
  severe_thrombocytopenia: 0.08
  petechiae: 0.06
  schistocytes: 0.03
  low_fibrinogen: 0.04
settled_by: [Platelet factor 4 antibody, Serotonin release assay]
treatments: [medication]
