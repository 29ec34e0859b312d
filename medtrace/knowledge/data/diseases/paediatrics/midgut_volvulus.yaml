# Model-written; not reviewed by a clinician.
name: Malrotation with midgut volvulus
synonyms: [Midgut volvulus, Intestinal malrotation, Malrotation with volvulus, Malrotation]
icd10cm: Q43.3
urgency: emergency
department: paediatrics
summary: >-
  A previously well term newborn who fed and passed meconium normally suddenly has green, bilious vomiting and
  irritability, followed by abdominal distension, tenderness, bloody stools and shock. Radiograph may show little distal
  gas. Upper gastrointestinal contrast study shows the duodenojejunal junction on the right with a corkscrew duodenum,
  and ultrasound shows a mesenteric whirlpool.
per_100k: 0.7
age: {newborn: 1, infant: 0.15, child: 0.01, teen: 0.003, young: 0.001, middle: 0, old: 0}
female_share: 0.4
course: [hours, days]
findings:
  bilious_vomiting: 0.94
  abdominal_distension: 0.52
  abdominal_tenderness: 0.42
  sudden_onset: 0.4
  poor_feeding: 0.48
  irritability: 0.4
  rectal_bleeding: 0.25
  tachycardia: 0.52
  hypotension: 0.2
  dehydration: 0.3
  raised_lactate: 0.25
  malrotation_seen: 0.8
  whirl_sign: 0.35
  transition_point: 0.3
  double_bubble: 0.14
  delayed_meconium: 0.03
  fever: 0.1
settled_by: [Upper gastrointestinal contrast study, Abdominal ultrasound]
treatments: [surgery]
