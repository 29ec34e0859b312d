# Model-written; not reviewed by a clinician.
name: Hypothyroidism
synonyms: [Primary hypothyroidism, Underactive thyroid, Acquired hypothyroidism, Hypothyroid, Postsurgical
  hypothyroidism, Postablative hypothyroidism, Subclinical hypothyroidism]
icd10cm: E03.9
urgency: routine
department: endocrinology
summary: >-
  A middle-aged or older woman has months of fatigue, weight gain, cold intolerance, constipation, low mood, poor
  concentration, muscle aches and heavy periods. There is bradycardia, dry cool skin, coarse thinning hair, a puffy
  face, hoarse voice and slowly relaxing ankle reflexes. TSH is raised with low free T4, and cholesterol, creatine
  kinase and prolactin may be high.
per_100k: 200
age: {newborn: 0, infant: 0.01, child: 0.05, teen: 0.15, young: 0.6, middle: 1, old: 1}
female_share: 0.8
course: [months, years]
findings:
  fatigue: 0.9
  weight_gain: 0.68
  cold_intolerance: 0.65
  constipation: 0.55
  dry_skin: 0.62
  hair_loss: 0.35
  coarse_hair: 0.28
  depressed_mood: 0.32
  poor_concentration: 0.25
  myalgia: 0.22
  heavy_periods: 0.18
  irregular_periods: 0.18
  hoarseness: 0.16
  bradycardia: 0.42
  myxoedema_facies: 0.32
  nonpitting_oedema: 0.2
  lateral_eyebrow_loss: 0.16
  delayed_reflex_relaxation: 0.45
  goitre: 0.25
  thyroid_surgery: 0.1
  lithium: 0.05
  raised_tsh: 0.94
  low_t4: 0.85
  hypercholesterolaemia: 0.32
  raised_ck: 0.15
  hyponatraemia: 0.1
  weight_loss: 0.02
  tachycardia: 0.02
  tpo_antibody: 0.7
  macroglossia: 0.06
settled_by: [TSH and free T4]
treatments: [medication]
