# Model-written; not reviewed by a clinician.
name: Myxoedema coma
synonyms: [Myxedema coma, Myxedema crisis, Hypothyroid crisis]
icd10cm: E03.5
urgency: emergency
department: endocrinology
is_a: hypothyroidism
summary: >-
  An elderly woman with untreated hypothyroidism or a thyroidectomy scar becomes progressively drowsy and unresponsive
  in winter or after infection or sedatives. She is hypothermic, bradycardic, hypotensive and hypoventilating, with a
  puffy face, large tongue, dry skin, nonpitting edema and slow reflexes. Labs show hyponatremia, hypoglycemia, carbon
  dioxide retention, very high TSH and low T4.
per_100k: 0.3
age: {newborn: 0, infant: 0, child: 0.002, teen: 0.005, young: 0.06, middle: 0.5, old: 1}
female_share: 0.8
course: [days, weeks]
findings:
  confusion: 0.88
  reduced_consciousness: 0.72
  hypothermia: 0.88
  bradycardia: 0.85
  hypotension: 0.55
  bradypnoea: 0.42
  myxoedema_facies: 0.58
  nonpitting_oedema: 0.45
  dry_skin: 0.55
  delayed_reflex_relaxation: 0.48
  macroglossia: 0.2
  coarse_hair: 0.22
  dx.hypothyroidism: 0.52
  thyroid_surgery: 0.2
  missed_medication: 0.28
  hyponatraemia: 0.6
  hypoglycaemia: 0.32
  hypercapnia: 0.42
  raised_tsh: 0.92
  low_t4: 0.92
  pericardial_effusion: 0.16
  tachycardia: 0.01
  fever: 0.02
settled_by: ["TSH, free T4 and cortisol"]
treatments: [medication, supportive]
