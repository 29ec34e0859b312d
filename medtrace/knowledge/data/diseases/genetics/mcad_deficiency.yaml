# Model-written; not reviewed by a clinician.
name: Medium-chain acyl-CoA dehydrogenase deficiency
synonyms: [MCAD deficiency, MCADD, Medium-chain acyl-coenzyme A dehydrogenase deficiency]
icd10cm: E71.311
urgency: emergency
department: genetics
summary: >-
  A previously well infant or toddler who has eaten little during a minor infection or long fast develops vomiting,
  lethargy, seizures or coma, with a mildly enlarged liver. Glucose is very low with inappropriately absent ketones;
  ammonia and transaminases are raised. Plasma octanoylcarnitine and urine dicarboxylic acids are high. A sibling may
  have died suddenly.
per_100k: 0.35
age: {newborn: 0.3, infant: 1, child: 0.45, teen: 0.02, young: 0.01, middle: 0, old: 0}
female_share: 0.5
course: [hours, days]
findings:
  hypoglycaemia: 0.96
  hypoketotic_hypoglycaemia: 0.88
  abnormal_acylcarnitines: 0.93
  fasting_trigger: 0.68
  vomiting: 0.72
  reduced_consciousness: 0.85
  seizure: 0.42
  hepatomegaly: 0.48
  hyperammonaemia: 0.55
  raised_transaminases: 0.6
  recent_viral_illness: 0.52
  poor_feeding: 0.48
  low_carnitine: 0.35
  sibling_early_death: 0.16
  ketonuria: 0.05
  raised_insulin: 0.02
  aspirin: 0.02
  fatigue: 0.6
  coma: 0.25
  hepatic_steatosis: 0.5
  abnormal_newborn_screen: 0.5
  hypotonia: 0.3
settled_by: [Plasma acylcarnitine profile, Urine organic acids]
treatments: [lifestyle, supportive]
