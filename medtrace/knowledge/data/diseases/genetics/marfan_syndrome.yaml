# Model-written; not reviewed by a clinician.
name: Marfan syndrome
synonyms: [Marfan disease, Fibrillin-1 deficiency, Marfans syndrome, Marfan's]
icd10cm: Q87.40
urgency: routine
department: genetics
implies: marfanoid_habitus
summary: >-
  A tall, thin adolescent or young adult of normal intelligence has an arm span exceeding height, long fingers, pectus
  deformity, scoliosis, lax joints, flat feet and a high palate. There is myopia with upward lens dislocation.
  Echocardiography shows aortic root dilation, aortic regurgitation or mitral valve prolapse. A parent may have died of
  aortic dissection; spontaneous pneumothorax occurs.
per_100k: 2.5
age: {newborn: 0.03, infant: 0.05, child: 0.5, teen: 1, young: 0.7, middle: 0.15, old: 0.02}
female_share: 0.47
course: [years]
findings:
  marfanoid_habitus: 0.92
  tall_stature: 0.85
  tall_thin_build: 0.7
  pectus_deformity: 0.65
  joint_hypermobility: 0.62
  lens_dislocation: 0.55
  high_arched_palate: 0.52
  scoliosis: 0.5
  dilated_thoracic_aorta: 0.72
  systolic_click: 0.35
  prolapsing_leaflet: 0.42
  early_diastolic_murmur: 0.22
  high_myopia: 0.38
  family_sudden_death: 0.25
  family_similar_illness: 0.35
  cxr.pneumothorax: 0.08
  intellectual_disability: 0.01
  raised_homocysteine: 0.01
  mucosal_neuromas: 0.005
  micrognathia: 0.2
settled_by: [Echocardiography and slit-lamp examination, FBN1 gene test]
treatments: [medication, surgery, observation]
