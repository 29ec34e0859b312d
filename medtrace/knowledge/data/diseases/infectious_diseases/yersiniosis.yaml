# Model-written; not reviewed by a clinician.
name: Yersiniosis
synonyms: [Yersinia enterocolitica infection, Yersinia enterocolitis, Yersinia pseudoappendicitis]
icd10cm: A04.6
urgency: urgent
department: infectious_diseases
is_a: acute_gastroenteritis
summary: >-
  A child or young adult exposed to undercooked pork, raw milk or a sick puppy has fever, diarrhea that may be bloody,
  sore throat and right lower quadrant pain and tenderness. Imaging shows a thickened terminal ileum and enlarged
  mesenteric nodes with a normal appendix. Erythema nodosum or arthritis may follow. Stool culture with cold enrichment
  grows Yersinia.
per_100k: 2
age: {newborn: 0.02, infant: 0.3, child: 1, teen: 0.6, young: 0.4, middle: 0.3, old: 0.2}
female_share: 0.48
course: [days, weeks]
findings:
  diarrhoea: 0.82
  bloody_diarrhoea: 0.25
  fever: 0.78
  rlq_pain: 0.62
  rlq_tenderness: 0.55
  vomiting: 0.35
  sore_throat: 0.2
  undercooked_pork: 0.42
  unpasteurised_dairy: 0.18
  dog_exposure: 0.14
  leucocytosis: 0.6
  abdominal_lymphadenopathy: 0.48
  terminal_ileitis: 0.35
  erythema_nodosum: 0.08
  joint_pain: 0.1
  yersinia: 0.8
  inflamed_appendix: 0.02
settled_by: [Stool culture or PCR, Abdominal ultrasound]
treatments: [supportive, antibiotics]
