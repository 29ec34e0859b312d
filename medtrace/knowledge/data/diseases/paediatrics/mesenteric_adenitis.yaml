# Model-written; not reviewed by a clinician.
name: Mesenteric adenitis
synonyms: [Mesenteric lymphadenitis]
icd10cm: I88.0
urgency: routine
by_exclusion: true
department: paediatrics
summary: >-
  A child with a recent sore throat or viral illness has fever and shifting periumbilical or right lower quadrant pain,
  with mild nausea or diarrhea. Tenderness is poorly localized with little guarding, and cervical nodes may be enlarged.
  Ultrasound shows a cluster of enlarged mesenteric lymph nodes and a normal appendix.
per_100k: 15
age: {newborn: 0, infant: 0.05, child: 1, teen: 0.6, young: 0.1, middle: 0.01, old: 0.005}
female_share: 0.48
course: [days]
findings:
  abdominal_pain: 0.98
  rlq_pain: 0.62
  rlq_tenderness: 0.58
  periumbilical_pain: 0.3
  fever: 0.65
  recent_viral_illness: 0.55
  sore_throat: 0.3
  cervical_lymphadenopathy: 0.22
  nausea: 0.4
  diarrhoea: 0.22
  leucocytosis: 0.4
  abdominal_lymphadenopathy: 0.9
  rebound_tenderness: 0.1
  inflamed_appendix: 0.01
settled_by: [Abdominal ultrasound]
treatments: [supportive, observation]
