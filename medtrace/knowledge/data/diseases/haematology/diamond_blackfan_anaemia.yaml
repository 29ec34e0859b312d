# Model-written; not reviewed by a clinician.
name: Diamond-Blackfan anaemia
synonyms: [Diamond-Blackfan anemia, Diamond-Blackfan syndrome, Congenital pure red cell aplasia,
  Congenital hypoplastic anemia, Blackfan-Diamond anemia]
icd10cm: D61.01
urgency: urgent
department: haematology
is_a: anaemia
summary: >-
  An infant in the first months of life has increasing pallor, poor feeding and slow growth. Triphalangeal thumbs, cleft
  palate, a webbed neck, wide-set eyes or a heart defect may be present. There is severe macrocytic anemia with very low
  reticulocytes and normal white cells and platelets. Fetal hemoglobin and red cell adenosine deaminase are raised, and
  the marrow lacks erythroid precursors.
per_100k: 0.1
age: {newborn: 0.4, infant: 1, child: 0.06, teen: 0, young: 0, middle: 0, old: 0}
female_share: 0.5
course: [weeks, months]
findings:
  low_haemoglobin: 0.99
  severe_anaemia: 0.7
  macrocytosis: 0.85
  low_reticulocytes: 0.95
  pallor: 0.92
  poor_feeding: 0.5
  thumb_anomaly: 0.4
  cleft_lip_palate: 0.15
  webbed_neck: 0.12
  hypertelorism: 0.2
  short_stature: 0.35
  raised_hbf: 0.7
  absent_erythroid_precursors: 0.9
  tachycardia: 0.4
  thrombocytopenia: 0.04
  leucopenia: 0.05
settled_by: [Bone marrow examination, Ribosomal protein gene panel]
treatments: [medication, supportive]
