# Model-written; not reviewed by a clinician.
name: Hereditary angioedema
synonyms: [C1 esterase inhibitor deficiency, C1 inhibitor deficiency, HAE, Hereditary angioneurotic edema]
icd10cm: D84.1
urgency: emergency
department: immunology
is_a: idiopathic_angioedema
summary: >-
  Since childhood or adolescence a patient has had recurrent attacks of nonpitting swelling of the lips, face, hands,
  genitals or larynx, and bouts of colicky abdominal pain with vomiting, lasting two to five days after dental work,
  trauma or stress. There are no hives or itch and antihistamines fail. A parent is affected. C4 and C1 inhibitor are
  low.
per_100k: 1.5
age: {newborn: 0, infant: 0.03, child: 0.6, teen: 1, young: 0.8, middle: 0.25, old: 0.08}
female_share: 0.58
course: [hours, days]
findings:
  angioedema: 0.95
  facial_swelling: 0.68
  episodic_symptoms: 0.75
  abdominal_pain: 0.62
  vomiting: 0.38
  diarrhoea: 0.18
  family_angioedema: 0.55
  family_similar_illness: 0.45
  low_c4: 0.93
  low_c1_inhibitor: 0.95
  dental_procedure: 0.2
  stridor: 0.15
  hoarseness: 0.18
  dyspnoea: 0.25
  nonpitting_oedema: 0.35
  urticaria: 0.02
  itching: 0.04
  hypotension: 0.04
  fever: 0.02
  erythema_marginatum: 0.25
  severe_abdominal_pain: 0.35
settled_by: [C4 level, C1 inhibitor level and function]
treatments: [medication]
