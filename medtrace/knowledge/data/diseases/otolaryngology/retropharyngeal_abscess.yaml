# Model-written; not reviewed by a clinician.
name: Retropharyngeal abscess
synonyms: [Retropharyngeal space infection]
icd10cm: J39.0
urgency: emergency
department: otolaryngology
summary: >-
  A child under five with a recent cold, or an adult after a fish bone injury, has high fever, painful swallowing,
  drooling and a muffled voice. The neck is stiff and the patient refuses to extend it. The posterior pharyngeal wall
  bulges, with tender neck nodes and sometimes stridor. Lateral x-ray shows widened prevertebral soft tissue, and CT a
  rim-enhancing collection.
per_100k: 2
age: {newborn: 0.03, infant: 0.6, child: 1, teen: 0.2, young: 0.12, middle: 0.12, old: 0.1}
female_share: 0.38
course: [days]
findings:
  fever: 0.92
  high_fever: 0.5
  sore_throat: 0.72
  odynophagia: 0.72
  dysphagia: 0.68
  drooling: 0.48
  muffled_voice: 0.42
  neck_pain: 0.72
  painful_neck_extension: 0.62
  neck_stiffness: 0.5
  torticollis: 0.28
  prevertebral_swelling: 0.92
  cervical_lymphadenopathy: 0.68
  neck_mass: 0.35
  trismus: 0.18
  stridor: 0.15
  respiratory_distress: 0.17
  toxic_appearance: 0.42
  poor_feeding: 0.35
  recent_viral_illness: 0.45
  leucocytosis: 0.9
  raised_crp: 0.92
  uvular_deviation: 0.04
  barking_cough: 0.02
  thumb_sign: 0.02
settled_by: [Contrast CT of the neck, Lateral neck X-ray]
treatments: [antibiotics, surgery]
