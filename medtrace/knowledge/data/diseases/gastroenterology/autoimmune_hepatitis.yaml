# Model-written; not reviewed by a clinician.
name: Autoimmune hepatitis
synonyms: [Lupoid hepatitis, Autoimmune chronic active hepatitis]
icd10cm: K75.4
urgency: urgent
department: gastroenterology
implies: known_hepatitis
summary: >-
  A young or middle-aged woman, often with thyroid or other autoimmune disease, has fatigue, joint pains, nausea,
  amenorrhea and jaundice with an enlarged liver. Transaminases are markedly raised with near-normal alkaline
  phosphatase, IgG is high and viral serology is negative. Antinuclear and smooth muscle antibodies are positive. Biopsy
  shows interface hepatitis rich in plasma cells.
per_100k: 2
age: {newborn: 0, infant: 0.02, child: 0.3, teen: 0.7, young: 0.9, middle: 1, old: 0.6}
female_share: 0.78
course: [weeks, months]
findings:
  fatigue: 0.82
  jaundice: 0.55
  joint_pain: 0.35
  ruq_pain: 0.35
  nausea: 0.35
  appetite_loss: 0.35
  itching: 0.18
  hepatomegaly: 0.45
  amenorrhoea: 0.12
  known_autoimmune_disease: 0.2
  dx.hashimoto_thyroiditis: 0.16
  raised_transaminases: 0.98
  marked_transaminases: 0.65
  raised_bilirubin: 0.6
  raised_igg: 0.65
  raised_total_protein: 0.28
  antinuclear_antibody: 0.65
  smooth_muscle_antibody: 0.78
  interface_hepatitis: 0.65
  antimitochondrial_antibody: 0.04
  hbsag: 0.01
  dark_urine: 0.3
  spider_naevi: 0.18
settled_by: [Autoantibodies and IgG, Liver biopsy]
treatments: [medication]
