# Model-written; not reviewed by a clinician.
name: Thymoma
synonyms: [Thymic epithelial tumor]
icd10cm: C37
urgency: routine
department: cardiothoracic_surgery
summary: >-
  A middle-aged adult has an anterior mediastinal mass found by chance or during evaluation of drooping eyelids, double
  vision and fatigable weakness. There may be cough, chest pressure, isolated anemia with few reticulocytes or low
  immunoglobulins. CT shows a smooth lobulated mass in front of the heart. Alpha-fetoprotein and hCG are normal. Biopsy
  shows thymic epithelial cells mixed with immature lymphocytes.
per_100k: 0.4
age: {newborn: 0, infant: 0, child: 0.01, teen: 0.03, young: 0.35, middle: 1, old: 0.9}
female_share: 0.5
course: [months]
findings:
  anterior_mediastinal_mass: 0.96
  widened_mediastinum: 0.45
  dx.myasthenia_gravis: 0.3
  fatigable_weakness: 0.35
  ptosis: 0.33
  diplopia: 0.28
  achr_antibody: 0.4
  dysphagia: 0.18
  chest_pain: 0.28
  cough: 0.28
  dyspnoea: 0.28
  fatigue: 0.35
  low_reticulocytes: 0.06
  low_haemoglobin: 0.12
  low_igg: 0.06
  facial_swelling: 0.05
  weight_loss: 0.12
  raised_afp: 0.005
  lymphadenopathy: 0.03
  fever: 0.04
settled_by: [Contrast chest CT, Acetylcholine receptor antibodies, Biopsy or resection]
treatments: [surgery, radiotherapy, chemotherapy]
