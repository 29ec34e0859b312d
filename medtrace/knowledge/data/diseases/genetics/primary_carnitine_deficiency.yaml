# Model-written; not reviewed by a clinician.
name: Primary carnitine deficiency
synonyms: [Systemic primary carnitine deficiency, Carnitine deficiency, Carnitine transporter deficiency,
  Carnitine uptake defect]
icd10cm: E71.41
urgency: urgent
department: genetics
summary: >-
  An infant or young child has episodes of lethargy and hypoglycemia without ketones during fasting or illness, with
  hepatomegaly and raised ammonia, together with hypotonia, muscle weakness and dilated cardiomyopathy. Creatine kinase
  is high and muscle contains lipid droplets. Plasma free carnitine and all acylcarnitines are extremely low.
per_100k: 0.1
age: {newborn: 0.15, infant: 1, child: 0.8, teen: 0.08, young: 0.03, middle: 0, old: 0}
female_share: 0.5
course: [days, months]
findings:
  low_carnitine: 0.97
  hypoglycaemia: 0.75
  hypoketotic_hypoglycaemia: 0.72
  hypotonia: 0.62
  muscle_weakness: 0.62
  cxr.cardiomegaly: 0.52
  reduced_ejection_fraction: 0.48
  hepatomegaly: 0.52
  hyperammonaemia: 0.45
  raised_ck: 0.55
  raised_transaminases: 0.52
  fasting_trigger: 0.48
  reduced_consciousness: 0.52
  ketonuria: 0.04
  fatigue: 0.6
settled_by: [Plasma free and total carnitine]
treatments: [medication, lifestyle]
