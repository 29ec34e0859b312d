# Model-written; not reviewed by a clinician.
name: Hypersplenism
synonyms: [Hypersplenism-associated cytopenia]
icd10cm: D73.1
urgency: routine
department: haematology
summary: >-
  An adult with cirrhosis and portal hypertension, or another cause of a big spleen, has left upper quadrant fullness,
  early satiety and easy bruising. The spleen is clearly enlarged. Platelets are moderately low, often with mild
  leukopenia and anemia. Cell morphology is normal, reticulocytes are normal or raised, and the marrow is normal or
  hypercellular.
per_100k: 6
age: {newborn: 0, infant: 0.02, child: 0.1, teen: 0.15, young: 0.4, middle: 1, old: 0.7}
female_share: 0.42
course: [months]
findings:
  splenomegaly: 0.98
  thrombocytopenia: 0.92
  leucopenia: 0.5
  low_haemoglobin: 0.65
  pancytopenia: 0.35
  liver_disease: 0.65
  alcohol_excess: 0.35
  varices: 0.35
  ascites: 0.3
  early_satiety: 0.25
  luq_pain: 0.25
  easy_bruising: 0.3
  fatigue: 0.55
  hypercellular_marrow: 0.35
  blasts: 0.01
  severe_thrombocytopenia: 0.04
settled_by: [Abdominal ultrasound, Blood count and film]
treatments: [observation, surgery]
