# Model-written; not reviewed by a clinician.
name: Urinary schistosomiasis
synonyms: [Schistosoma haematobium infection, Schistosoma hematobium infection, Urogenital schistosomiasis,
  Urinary bilharziasis]
icd10cm: B65.0
urgency: routine
department: infectious_diseases
is_a: schistosomiasis
summary: >-
  A boy or young man from Egypt or sub-Saharan Africa who bathed in rivers or lakes has months of blood at the end of
  urination, with dysuria and frequency. There is eosinophilia and a sterile urine culture. Imaging shows a thickened,
  calcified bladder wall and sometimes hydronephrosis. Urine microscopy shows eggs with a terminal spine, and bladder
  biopsy shows granulomas around eggs.
per_100k: 0.4
age: {newborn: 0, infant: 0.01, child: 0.6, teen: 1, young: 0.9, middle: 0.35, old: 0.1}
female_share: 0.28
course: [weeks, months]
findings:
  haematuria: 0.95
  gross_haematuria: 0.75
  terminal_haematuria: 0.5
  dysuria: 0.5
  urinary_frequency: 0.35
  lower_abdominal_pain: 0.25
  africa_exposure: 0.78
  middle_east_exposure: 0.25
  freshwater_exposure: 0.62
  immigrant: 0.55
  eosinophilia: 0.58
  bladder_calcification: 0.32
  thick_bladder_wall: 0.35
  hydronephrosis: 0.18
  schistosome_eggs: 0.9
  low_haemoglobin: 0.3
  fever: 0.08
  urine_nitrites: 0.05
settled_by: [Urine microscopy for eggs]
treatments: [medication]
