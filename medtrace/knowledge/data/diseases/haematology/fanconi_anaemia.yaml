# Model-written; not reviewed by a clinician.
name: Fanconi anaemia
synonyms: [Fanconi anemia, Fanconi pancytopenia, Fanconi hypoplastic anemia]
icd10cm: D61.03
urgency: urgent
department: haematology
is_a: anaemia
summary: >-
  A short school-age child with absent or hypoplastic thumbs, cafe-au-lait and hypopigmented patches, a small head and
  kidney or ear anomalies develops fatigue, bruising, nosebleeds and infections. Parents may be related. There is
  progressive pancytopenia with macrocytosis, low reticulocytes and raised fetal hemoglobin. The marrow is hypocellular,
  and lymphocytes show chromosomal breakage with diepoxybutane.
per_100k: 0.2
age: {newborn: 0.05, infant: 0.15, child: 1, teen: 0.3, young: 0.05, middle: 0, old: 0}
female_share: 0.45
course: [months]
findings:
  pancytopenia: 0.8
  low_haemoglobin: 0.88
  thrombocytopenia: 0.92
  leucopenia: 0.7
  macrocytosis: 0.7
  short_stature: 0.65
  thumb_anomaly: 0.6
  cafe_au_lait_spots: 0.5
  hypopigmentation: 0.3
  microcephaly: 0.25
  easy_bruising: 0.5
  petechiae: 0.4
  epistaxis: 0.3
  pallor: 0.6
  fatigue: 0.6
  hypocellular_marrow: 0.8
  chromosome_breakage: 0.95
  low_reticulocytes: 0.6
  hearing_loss: 0.12
  consanguinity: 0.15
  splenomegaly: 0.02
settled_by: [Chromosome breakage test, Bone marrow biopsy]
treatments: [supportive, medication, immunotherapy]
