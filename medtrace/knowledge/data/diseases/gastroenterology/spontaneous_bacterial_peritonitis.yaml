# Model-written; not reviewed by a clinician.
name: Spontaneous bacterial peritonitis
synonyms: [Primary peritonitis, Primary bacterial peritonitis, Spontaneous peritonitis]
icd10cm: K65.2
urgency: emergency
department: gastroenterology
summary: >-
  A patient with cirrhosis and ascites develops fever, diffuse abdominal pain and tenderness, increasing distension and
  new confusion. Rigidity is usually absent. There is leukocytosis and often rising creatinine. Paracentesis yields
  cloudy fluid with at least 250 neutrophils per cubic millimeter and a high albumin gradient, and culture grows a
  single organism such as Escherichia coli.
per_100k: 6
age: {newborn: 0, infant: 0.005, child: 0.04, teen: 0.02, young: 0.2, middle: 1, old: 0.8}
female_share: 0.35
course: [hours, days]
findings:
  ascites: 0.97
  liver_disease: 0.88
  fever: 0.78
  diffuse_abdominal_pain: 0.55
  abdominal_pain: 0.78
  diffuse_abdominal_tenderness: 0.62
  abdominal_distension: 0.75
  confusion: 0.48
  jaundice: 0.52
  alcohol_excess: 0.52
  spider_naevi: 0.32
  tachycardia: 0.52
  reduced_bowel_sounds: 0.22
  rebound_tenderness: 0.22
  leucocytosis: 0.62
  raised_creatinine: 0.3
  raised_ascitic_neutrophils: 0.85
  high_saag: 0.35
  e_coli: 0.22
  pneumoperitoneum: 0.01
settled_by: [Diagnostic paracentesis with cell count and culture]
treatments: [antibiotics, medication]
