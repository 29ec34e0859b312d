# Model-written; not reviewed by a clinician.
name: DiGeorge syndrome
synonyms: ["22q11.2 deletion syndrome", Velocardiofacial syndrome, Thymic aplasia, CATCH-22, DiGeorge anomaly,
  "22q11 deletion syndrome", Shprintzen syndrome]
icd10cm: D82.1
urgency: urgent
department: genetics
summary: >-
  A newborn has jitteriness, tetany or seizures from hypocalcemia with low parathyroid hormone, and a conotruncal heart
  defect such as truncus arteriosus or tetralogy of Fallot. There is cleft palate, a small jaw, low-set ears and
  wide-set eyes. Recurrent viral and fungal infections follow. T cells are low, the thymic shadow is absent, and testing
  shows a 22q11.2 deletion.
per_100k: 1.2
age: {newborn: 1, infant: 0.6, child: 0.15, teen: 0.03, young: 0.01, middle: 0, old: 0}
female_share: 0.5
course: [days, months]
findings:
  hypocalcaemia: 0.7
  low_pth: 0.6
  absent_thymic_shadow: 0.65
  deletion_22q11: 0.95
  low_t_cells: 0.6
  congenital_heart_disease: 0.55
  murmur: 0.58
  cyanosis: 0.35
  cleft_lip_palate: 0.48
  low_set_ears: 0.52
  micrognathia: 0.42
  hypertelorism: 0.3
  seizure: 0.38
  recurrent_infections: 0.52
  recurrent_candidiasis: 0.2
  developmental_delay: 0.4
  single_arterial_trunk: 0.15
  overriding_aorta: 0.18
  hyperphosphataemia: 0.4
  chvostek_sign: 0.15
  poor_feeding: 0.35
  learning_difficulty: 0.45
  hearing_loss: 0.22
settled_by: [Chromosomal microarray, Calcium and lymphocyte subsets, Echocardiography]
treatments: [medication, surgery, supportive]
